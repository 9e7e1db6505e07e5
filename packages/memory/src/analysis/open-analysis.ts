import { createContentStore } from "@gromit/artifact/internal";
import { GromitError } from "@gromit/errors";
import { shortHash } from "@gromit/fact/internal/plain";
import type { RepoFile } from "@gromit/repo";
import {
  type Analyze,
  type IndexedFile,
  type IndexView,
  listIndexedKeys,
  openIndex,
  updateIndex,
} from "@gromit/search/internal";
import { memoize, memoizeLast } from "@gromit/text/internal";
import type { Analysis, Session } from "../derive/context.js";
import { openGraph } from "../derive/graph.js";
import { history } from "../derive/history.js";
import { head } from "../derive/sources.js";
import { OUTLINES } from "../worktree/layout.js";
import { decodeDefinitions, decodeImports, decodeRedactedLines, decodeScope } from "./outline-codec.js";
import { createResolverGuard } from "./resolve-imports.js";

/**
 * Each file's terms and outline. Both are keyed by content and shared by all branches and work trees,
 * so only content that has never been seen is read.
 */
export async function openAnalysis(session: Session): Promise<Analysis> {
  const { worktree, snapshot, languages, workers, signal } = session;
  const { parts, cache } = worktree;
  const outlineStore = createContentStore(cache, OUTLINES);

  const findKeys = memoize((file: RepoFile | undefined): Pick<IndexedFile, "key" | "fallbackKey"> => {
    if (!file || file.skipped) return {};
    const outliner = languages.pickOutliner(file.path);
    const grammar = outliner.grammarOf(file.path);
    if (!grammar) return { key: file.hash };
    return { key: `${file.hash} ${grammar} ${outliner.version}`, fallbackKey: file.hash };
  });

  const addVersion = (fingerprint: string) => `${fingerprint} ${languages.version}`;
  const { editedSince, changed, findPlace } = snapshot;
  const view: IndexView = {
    storage: cache,
    folder: `${worktree.folder}/index`,
    fingerprint: addVersion(snapshot.fingerprint),
    pathsFingerprint: snapshot.listingFingerprint,
    files: snapshot.files,
    findPlace,
    findKeys: (place) => findKeys(snapshot.files[place]),
    edited:
      editedSince === undefined
        ? undefined
        : {
            sinceFingerprint: addVersion(editedSince),
            files: changed.flatMap(({ path }) => findPlace(path) ?? []),
          },
    history: { fingerprint: await head.stamp(session, ""), read: () => session.run.get(history) },
    importsOf: async (path) => (await session.once(openGraph)).importsOf(path),
    importersOf: async (path) => (await session.once(openGraph)).importersOf(path),
    readText: (path) => session.readText(path),
    definitionsOf: (path) => decodeDefinitions(readOutline(path)),
  };
  /** Those that this session made, which needn't be read back. */
  let newOutlines: ReadonlyMap<string, string> = new Map();
  const analyze: Analyze = async (files) => {
    const jobs = files.map(({ path, key = "" }) => {
      const { hash = "", size = 0 } = snapshot.file(path) ?? {};
      return { path, key, hash, size, needsOutline: key !== hash };
    });
    const { analyzeFiles } = await import("./pool.js");
    const { segments, outlines } = await analyzeFiles(jobs, {
      parts,
      languages,
      workers,
      snapshot,
      signal,
    });
    // Before the segments are stored, so that whatever the index holds has an outline.
    outlineStore.add(outlines);
    newOutlines = outlines;
    return segments;
  };
  async function update() {
    // The process that we waited for may have done the work.
    const updated = openIndex(view) ?? (await updateIndex(view, analyze));
    outlineStore.compact(() => listIndexedKeys(cache));
    return updated;
  }

  const index = openIndex(view) ?? (await worktree.exclusively(update, signal));
  const outlines = outlineStore.open();
  const incomplete = new Set(index.incomplete);

  // A file's parts are mostly asked for one after another, and its imports several times.
  const readOutline = memoizeLast(loadOutline);
  const importsOf = memoizeLast((path: string) => decodeImports(readOutline(path)));

  function loadOutline(path: string): string {
    const { key = "", fallbackKey } = findKeys(snapshot.file(path));
    if (fallbackKey === undefined || incomplete.has(path)) return "";
    const outline = newOutlines.get(key) ?? outlines.get(key);
    if (outline !== undefined) return outline;
    throw new GromitError("CACHE_DAMAGED", `The cache has lost the outline of ${path}.`, {
      remedy: "Ask again.",
    });
  }

  return {
    index,
    redactedLinesOf: (path) =>
      decodeRedactedLines(readOutline(path) || (outlines.get(findKeys(snapshot.file(path)).key ?? "") ?? "")),
    version:
      incomplete.size === 0
        ? languages.version
        : `${languages.version} without ${shortHash(index.incomplete)}`,
    ...createResolverGuard(session),
    definitionsOf: (path) => decodeDefinitions(readOutline(path)),
    importsOf,
    scopeOf: (path) => decodeScope(readOutline(path)),
    close() {
      index.close();
      outlines.close();
    },
  };
}
