import type { Evidence, Fact } from "@gromit/fact";
import { followEvidence } from "@gromit/infer/review";
import type { Snapshot } from "@gromit/repo";
import { folderOf, nameOf } from "@gromit/text";
import type { StoredFact } from "../inference/stored.js";

/** More files than this with one name say nothing about where a file went. */
const MAX_NAMESAKES = 8;

/** Shorter lines may be in any file by chance, and each neighbour is read on every query. */
const RENAMED = { length: 40, neighbours: 30 };

export interface Located {
  readonly stored: StoredFact;
  /** With its evidence where that is now. */
  readonly fact: Fact;
  /** The evidence that can't be found any more. */
  readonly lost: readonly Evidence[];
}

/** Finds a fact's cited lines in the work tree. A file that hasn't changed isn't read. */
export async function locate(stored: StoredFact, snapshot: Snapshot): Promise<Located> {
  const { anchors, origin: _, ...fact } = stored;
  const found = await Promise.all(fact.evidence.map((cited, at) => find(cited, anchors[at], snapshot)));
  return {
    stored,
    fact: { ...fact, evidence: fact.evidence.map((cited, at) => found[at] ?? cited) },
    lost: fact.evidence.filter((_, at) => !found[at]),
  };
}

async function find(
  cited: Evidence,
  anchor: StoredFact["anchors"][number] | undefined,
  snapshot: Snapshot,
): Promise<Evidence | undefined> {
  if (!anchor) return undefined;
  const inFile = async (path: string) => {
    if (snapshot.file(path)?.hash === anchor.file_hash) return { ...cited, path };
    const text = await snapshot.readText(path);
    return text === undefined ? undefined : followEvidence({ ...cited, path }, anchor, text);
  };
  if (snapshot.file(cited.path)) return inFile(cited.path);

  const onlyAmong = async (files: Snapshot["files"], most: number) => {
    const places = files.length > most ? [] : await Promise.all(files.map(({ path }) => inFile(path)));
    const [only, other] = places.filter(Boolean);
    return other ? undefined : only;
  };
  // A file that was moved keeps its content, its name or its folder.
  const copies = snapshot.files.filter(({ hash }) => hash === anchor.file_hash);
  if (copies.length > 0) return onlyAmong(copies, MAX_NAMESAKES);
  const namesakes = snapshot.files.filter(({ path }) => nameOf(path) === nameOf(cited.path));
  const moved = await onlyAmong(namesakes, MAX_NAMESAKES);
  if (moved || anchor.length < RENAMED.length) return moved;
  return onlyAmong(
    snapshot.files.filter(({ path }) => folderOf(path) === folderOf(cited.path)),
    RENAMED.neighbours,
  );
}
