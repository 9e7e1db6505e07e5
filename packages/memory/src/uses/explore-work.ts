import type { WorkUnderWay } from "@gromit/contextpkt";
import { type ChangedVersions, exploreChange, type FileVersion } from "@gromit/graph/internal";
import { loadBindingReader } from "@gromit/outline/internal/bindings";
import type { Session } from "../derive/context.js";
import { type RestoredCode, withBindableCode } from "./bindable-code.js";

/** Both versions of each are parsed. Past this many, the packet says how many weren't. */
const MAX_FILES = 300;

/** Adds to some work its changed lines and definitions, their uses, and its leftovers. */
export async function exploreWork(
  session: Session,
  work: WorkUnderWay,
  restored?: RestoredCode,
): Promise<WorkUnderWay> {
  const { snapshot } = session;
  const isWritten = (path: string) =>
    !/^(?:generated|vendored)$/.test(snapshot.file(path)?.role ?? "") && !snapshot.file(path)?.skipped;
  const existed = work.files.filter(({ path, status }) => status !== "added" && isWritten(path));
  const versions: ChangedVersions[] = [];
  for (const { path } of existed.slice(0, MAX_FILES)) {
    const before = await readVersion(session, path, await work.readBefore(path));
    versions.push({ path, before, after: await readVersion(session, path, await session.readText(path)) });
  }

  const explored = await withBindableCode(
    session,
    (code) => exploreChange(code, versions, restored ? listBrokenImports(restored) : []),
    restored,
  );
  const { edits, definitions, leftovers, unexplored, unread } = explored;
  return {
    ...work,
    files: work.files.map((file) => ({ ...file, edits: edits.get(file.path) })),
    definitions,
    leftovers,
    unexplored: { ...unexplored, files: existed.length - versions.length, unread },
  };
}

export function listBrokenImports({ deleted, graph }: RestoredCode) {
  const importers = new Set([...deleted].flatMap(graph.importersOf));
  return [...importers].flatMap((path) =>
    graph
      .edgesOf(path)
      .flatMap((edge) => (deleted.has(edge.path) ? [{ path, line: edge.line, target: edge.path }] : [])),
  );
}

export async function readVersion(
  { languages }: Session,
  path: string,
  text: string | undefined,
): Promise<FileVersion | undefined> {
  if (text === undefined) return undefined;
  const pack = languages.table.findPack(path, text);
  const reader = pack && (await loadBindingReader(pack));
  try {
    if (reader) return { text, definitions: [], bindings: await reader.read(text, path) };
    return { text, definitions: (await languages.pickOutliner(path).outline(path, text)).definitions };
  } catch {
    return { text, definitions: [], isUnread: true };
  }
}
