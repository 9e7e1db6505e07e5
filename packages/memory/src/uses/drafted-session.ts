// The work tree as it would be with some files changed, for binding names. Nothing is indexed or written.

import { shortHash } from "@gromit/fact/internal/plain";
import { openImportGraph, updateImportTable } from "@gromit/graph";
import type { Outline } from "@gromit/outline";
import { classify, joinHashes, type RepoFile, type Snapshot } from "@gromit/repo/internal";
import { compareText, countLines } from "@gromit/text/internal";
import type { Analysis, Session } from "../derive/context.js";
import { describeCode, importTable } from "../derive/graph.js";
import type { RestoredCode } from "./bindable-code.js";

/** By path. Undefined deletes a file. */
export type Drafts = ReadonlyMap<string, string | undefined>;

const NO_OUTLINE: Outline = { definitions: [], imports: [] };

/** The session's `run` still derives from the real files, so the graph of imports comes with `restored`. */
export async function openDraftedSession(
  session: Session,
  drafts: Drafts,
): Promise<{ drafted: Session; restored: RestoredCode }> {
  const readText = async (path: string) => (drafts.has(path) ? drafts.get(path) : session.readText(path));
  const snapshot = { ...overlaySnapshot(session, drafts), readText };
  const analysis = await overlayAnalysis(session, drafts);
  const drafted: Session = { ...session, snapshot, readText, analysis: async () => analysis };

  const deleted = new Set([...drafts.keys()].filter((path) => !snapshot.file(path)));
  const paths = [...snapshot.paths, ...deleted].sort(compareText);
  const withDeleted = {
    ...snapshot,
    paths,
    listingFingerprint: "with drafted files",
    hashes: joinHashes(paths.map((path) => snapshot.file(path) ?? { hash: "" })),
    file: (path: string) => deleted.has(path) || snapshot.file(path),
  };
  const code = describeCode(withDeleted, analysis);
  const table = await updateImportTable(code, await session.run.get(importTable));
  const tree = { paths, scopeOf: analysis.scopeOf, readText };
  return {
    drafted,
    restored: { deleted, tree, graph: openImportGraph(table, { ...code, file: snapshot.file }) },
  };
}

function overlaySnapshot({ snapshot, languages }: Session, drafts: Drafts): Snapshot {
  const byPath = new Map<string, RepoFile>(snapshot.files.map((file) => [file.path, file]));
  for (const [path, text] of drafts) {
    if (text === undefined) {
      byPath.delete(path);
      continue;
    }
    const { language, role } = snapshot.file(path) ?? classify(path, text, languages.table);
    const hash = shortHash(["drafted", text]);
    byPath.set(path, { path, language, role, hash, lines: countLines(text), size: text.length });
  }
  const files = [...byPath.values()].sort((left, right) => compareText(left.path, right.path));
  return { ...snapshot, files, paths: files.map(({ path }) => path), file: (path) => byPath.get(path) };
}

async function overlayAnalysis(session: Session, drafts: Drafts): Promise<Analysis> {
  const real = await session.analysis();
  const outlines = new Map<string, Outline>();
  for (const [path, text] of drafts) {
    // A deleted file keeps its scope, so that the imports which name it are found, and found broken.
    const outline =
      text === undefined
        ? { ...NO_OUTLINE, scope: real.scopeOf(path) }
        : await readOutline(session, path, text);
    outlines.set(path, outline);
  }

  function replaceDrafted(
    listed: readonly string[],
    belongs: (path: string) => boolean | undefined,
  ): string[] {
    return [...listed.filter((path) => !drafts.has(path)), ...[...drafts.keys()].filter(belongs)].sort(
      compareText,
    );
  }
  const defines = (path: string, name: string) =>
    outlines.get(path)?.definitions.some((each) => each.name === name);
  return {
    ...real,
    index: {
      ...real.index,
      listFilesWithWord: (word) =>
        replaceDrafted(real.index.listFilesWithWord(word), (path) => drafts.get(path)?.includes(word)),
      listDefiners: (name) => replaceDrafted(real.index.listDefiners(name), (path) => defines(path, name)),
    },
    definitionsOf: (path) => [...(outlines.get(path)?.definitions ?? real.definitionsOf(path))],
    importsOf: (path) => [...(outlines.get(path)?.imports ?? real.importsOf(path))],
    scopeOf: (path) => (outlines.has(path) ? outlines.get(path)?.scope : real.scopeOf(path)),
  };
}

/** Code that can't be outlined is reported when its bindings can't be read either. */
async function readOutline({ languages }: Session, path: string, text: string): Promise<Outline> {
  const outliner = languages.pickOutliner(path);
  return outliner.grammarOf(path) ? outliner.outline(path, text).catch(() => NO_OUTLINE) : NO_OUTLINE;
}
