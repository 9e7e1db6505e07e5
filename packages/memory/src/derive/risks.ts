// Risks are in every task's packet, so they are derived in small steps, few of which an edit reaches.

import type { Finding } from "@gromit/fact";
import { createTestFinder, findCompanions, type ImportEdge } from "@gromit/graph";
import type { CycleCandidate, HistoryRisks, TopLevelName } from "@gromit/insights/internal";
import { jsonCodec } from "@gromit/provenance/engine";
import type { SessionDerivation } from "./context.js";
import { defineFindings } from "./findings.js";
import { importEdges, imports, testSubjects } from "./graph.js";
import { churn } from "./history.js";
import { loadInsights } from "./insights.js";
import { definitions, languagePacks, lineCount, listing, text } from "./sources.js";

export const historyRisks: SessionDerivation<HistoryRisks> = {
  name: "history-risks",
  version: 1,
  inputs: [listing, churn],
  codec: jsonCodec(),
  derive: async ({ get }) =>
    (await loadInsights()).findHistoryRisks(await get(listing), await get(churn), findCompanions),
};

export const hubs: SessionDerivation<Finding[]> = {
  name: "hubs",
  version: 1,
  inputs: [listing, imports],
  codec: jsonCodec(),
  derive: async ({ get }) => (await loadInsights()).findHubs(await get(listing), await get(imports)),
};

export const untestedFiles: SessionDerivation<Finding[]> = {
  name: "untested-files",
  version: 4,
  inputs: [listing, churn, imports, testSubjects, languagePacks, lineCount, text],
  codec: jsonCodec(),
  async derive({ context, get }) {
    const { isRunnableTest } = await import("@gromit/proof");
    const [files, graph, subjects] = [await get(listing), await get(imports), await get(testSubjects)];
    const { table: languages } = await get(languagePacks);
    const findTests = createTestFinder({
      file: context.snapshot.file,
      graph,
      subjects,
      isRunnableTest,
      languages,
    });
    return (await loadInsights()).findUntestedFiles(await get(churn), {
      files,
      graph,
      languages,
      isRunnableTest,
      hasTests: (path) => findTests(path).length > 0,
      countLines: (path) => get(lineCount, path),
      readText: (path) => get(text, path),
    });
  },
};

/** The groups of files that import each other, whether or not they do so as they load. */
export const cycleCandidates: SessionDerivation<CycleCandidate[]> = {
  name: "cycle-candidates",
  version: 1,
  inputs: [listing, imports],
  codec: jsonCodec(),
  derive: async ({ get }) =>
    (await loadInsights()).findCycleCandidates(await get(listing), await get(imports)),
};

/** What one file defines, without the lines, which nearly every edit moves. */
export const topLevelNames: SessionDerivation<TopLevelName[]> = {
  name: "top-level-names",
  version: 1,
  inputs: [definitions],
  codec: jsonCodec(),
  derive: async ({ key: path, get }) =>
    (await get(definitions, path))
      .filter(({ depth }) => depth === 0)
      .map(({ name, kind }) => ({ name, kind })),
};

/** The imports of one file that run as it loads, and lead to another in its group. */
export const loadTimeImports: SessionDerivation<ImportEdge[]> = {
  name: "load-time-imports",
  version: 1,
  inputs: [cycleCandidates, importEdges, text, topLevelNames],
  codec: jsonCodec(),
  async derive({ key: path, get }) {
    const { findLoadTimeImports } = await import("@gromit/insights/internal/load-time");
    return findLoadTimeImports(path, {
      candidates: await get(cycleCandidates),
      edgesOf: (file) => get(importEdges, file),
      readText: (file) => get(text, file),
      namesOf: (file) => get(topLevelNames, file),
    });
  },
};

export const riskFindings = defineFindings({
  name: "risks",
  version: 1,
  inputs: [historyRisks, hubs, untestedFiles, cycleCandidates, loadTimeImports],
  async draft({ get }) {
    const { chooseRisks, describeCycles } = await loadInsights();
    return chooseRisks({
      ...(await get(historyRisks)),
      hubs: await get(hubs),
      untested: await get(untestedFiles),
      cycles: await describeCycles(await get(cycleCandidates), (path) => get(loadTimeImports, path)),
    });
  },
});
