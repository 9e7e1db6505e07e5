// What is worked out about the project as a whole. Each names exactly what it reads.
import { jsonCodec } from "@gromit/provenance/engine";
import type { SessionDerivation } from "./context.js";
import { EXTRACTION_INPUTS, getExtractions } from "./extractions.js";
import { defineFindings } from "./findings.js";
import { importEdges, imports } from "./graph.js";
import { definitions, lineCounts, listing, text } from "./sources.js";

export const loadInsights = () => import("@gromit/insights/internal");

export const languages = defineFindings({
  name: "languages",
  version: 2,
  inputs: [lineCounts],
  draft: async ({ get }) => (await loadInsights()).describeLanguages(await get(lineCounts)),
});

export const directories = defineFindings({
  name: "directories",
  version: 2,
  inputs: [lineCounts],
  draft: async ({ get }) => (await loadInsights()).describeDirectories(await get(lineCounts)),
});

export const modules = defineFindings({
  name: "module-graph",
  version: 3,
  inputs: [...EXTRACTION_INPUTS, lineCounts, imports, importEdges, text],
  async draft(step) {
    const { get } = step;
    const extractions = [
      ...(await getExtractions(step, "builtIn")),
      ...(await getExtractions(step, "plugins")),
    ];
    return (await loadInsights()).describeModules({
      facts: extractions.flatMap(({ facts }) => facts),
      files: await get(lineCounts),
      graph: await get(imports),
      edgesOf: (path) => get(importEdges, path),
      readText: (path) => get(text, path),
    });
  },
});

export const generatedFiles = defineFindings({
  name: "generated-files",
  version: 3,
  inputs: [listing, text],
  async draft({ get }) {
    const { describeGeneratedFiles } = await import("@gromit/extract/internal");
    return describeGeneratedFiles({ files: await get(listing), readText: (path) => get(text, path) });
  },
});

export const centralTypes = defineFindings({
  name: "central-types",
  version: 2,
  inputs: [lineCounts, imports, definitions, text],
  draft: async ({ get }) =>
    (await loadInsights()).describeCentralTypes({
      files: await get(lineCounts),
      graph: await get(imports),
      definitionsOf: (path) => get(definitions, path),
      readText: (path) => get(text, path),
    }),
});

/** The language that the project's commands must be able to check. Null if it has no source code. */
export const mainLanguage: SessionDerivation<string | null> = {
  name: "main-language",
  version: 1,
  inputs: [lineCounts],
  codec: jsonCodec(),
  async derive({ get }) {
    const { findMainLanguage } = await import("@gromit/insights/internal/languages");
    return findMainLanguage(await get(lineCounts)) ?? null;
  },
};
