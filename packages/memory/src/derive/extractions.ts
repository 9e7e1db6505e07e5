import type { Extraction, Extractor } from "@gromit/extract";
import { CATALOG_STAMP } from "@gromit/extract/internal/catalog-stamp";
import type { SourceFile } from "@gromit/fact";
import { shortHash } from "@gromit/fact/internal/plain";
import { jsonCodec } from "@gromit/provenance/engine";
import { loadPluginExtractors } from "../plugins/load-plugins.js";
import type { Session, SessionDerivation, SessionSource, SessionStep } from "./context.js";
import { listing } from "./sources.js";

const loadCatalog = () => import("@gromit/extract/internal/catalog");

/** The extractors that read a repository's files. */
const GROUPS = {
  builtIn: async ({ worktree }: Session) =>
    worktree.parts.extractors ?? (await loadCatalog()).BUILT_IN_EXTRACTORS,
  plugins: (session: Session) => session.once(loadPluginExtractors),
  invariants: async () => (await loadCatalog()).INVARIANT_EXTRACTORS,
  terms: async () => (await loadCatalog()).TERM_EXTRACTORS,
} satisfies Record<string, (session: Session) => Promise<readonly Extractor[]>>;

export type ExtractorGroup = keyof typeof GROUPS;

/** A key has the place too, since nothing stops a caller from giving two extractors one name. */
async function loadGroup(session: Session, group: string): Promise<Map<string, Extractor>> {
  const extractors = await GROUPS[group as ExtractorGroup](session);
  return new Map(extractors.map((each, place) => [`${group} ${place} ${each.name}`, each]));
}

/** A group that is as we ship it needn't be loaded to be stamped. */
function isShipped({ worktree }: Session, group: string): boolean {
  return group !== "plugins" && !(group === "builtIn" && worktree.parts.extractors);
}

const findGroup = (key: string) => key.slice(0, key.indexOf(" "));

/** The keys of a group's extractors, by the group's name. */
const extractorKeys: SessionSource<string[]> = {
  name: "extractor-keys",
  stamp: async (session, group) =>
    isShipped(session, group) ? CATALOG_STAMP : shortHash(await extractorKeys.read(session, group)),
  read: async (session, group) => [...(await loadGroup(session, group)).keys()],
};

/** One extractor. Undefined once it has been removed. */
const extractor: SessionSource<Extractor | undefined> = {
  name: "extractor",
  async stamp(session, key) {
    if (isShipped(session, findGroup(key))) return CATALOG_STAMP;
    const { version, inputs } = (await extractor.read(session, key)) ?? {};
    return shortHash([version, inputs]);
  },
  read: async (session, key) => (await loadGroup(session, findGroup(key))).get(key),
};

/** Changes whenever any extractor does. */
export async function describeExtractors(session: Session): Promise<string> {
  const supplied = [...(session.worktree.parts.extractors ?? []), ...(await GROUPS.plugins(session))];
  const described = supplied.map(({ name, version, inputs }) => [name, version, inputs]);
  return shortHash([CATALOG_STAMP, isShipped(session, "builtIn"), described]);
}

/** The paths that match an extractor's globs. */
export const extractorPaths: SessionDerivation<readonly string[]> = {
  name: "extractor-paths",
  version: 1,
  inputs: [extractor, listing],
  codec: jsonCodec(),
  async derive({ key, get }) {
    const { createInputMatcher } = await import("@gromit/extract/internal");
    const isInput = createInputMatcher((await get(extractor, key))?.inputs ?? []);
    return (await get(listing)).map(({ path }) => path).filter(isInput);
  },
};

/** The files that an extractor may read. */
const extractorFiles: SessionSource<SourceFile[]> = {
  name: "extractor-files",
  async stamp(session, key) {
    const files = await extractorFiles.read(session, key);
    return shortHash(
      files.map(({ path, hash, language, role }) => `${path}\0${hash}\0${language}\0${role}`).join("\0"),
    );
  },
  read: async ({ run, snapshot }, key) =>
    (await run.get(extractorPaths, key)).flatMap((path) => snapshot.file(path) ?? []),
};

/** What one extractor found. */
export const extraction: SessionDerivation<Extraction> = {
  name: "extraction",
  version: 1,
  inputs: [extractor, extractorFiles],
  codec: jsonCodec(),
  async derive(step) {
    const { key, get, context } = step;
    const { runExtractor } = await import("@gromit/extract/internal");
    const chosen = await get(extractor, key);
    if (!chosen) throw new Error(`There is no extractor ${key}.`);
    const repo = { files: await get(extractorFiles, key), readText: context.readText };
    return keepExtraction(step, await runExtractor(chosen, { repo, signal: context.signal }));
  },
};

/** Reports its warnings, and leaves out the time, which would make every result a new one. */
export function keepExtraction({ context, discard }: SessionStep<Extraction>, found: Extraction): Extraction {
  if (found.failed) discard();
  if (!context.isQuiet) for (const warning of found.warnings) context.worktree.parts.warn(warning);
  return { ...found, facts: found.facts.map((fact) => ({ ...fact, timestamp: "" })) };
}

export const EXTRACTION_INPUTS = [extractorKeys, extraction];

export async function getExtractions(
  { get }: Pick<SessionStep, "get">,
  group: ExtractorGroup,
): Promise<Extraction[]> {
  const extractions: Extraction[] = [];
  for (const key of await get(extractorKeys, group)) extractions.push(await get(extraction, key));
  return extractions;
}
