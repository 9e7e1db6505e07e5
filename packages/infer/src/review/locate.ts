import type { Evidence, SourceFile } from "@gromit/fact/contract";
import { getFileName, getFolder } from "@gromit/text/internal";
import type { LocatedFact, SourceTree, StoredFact } from "../contract.js";
import { followEvidence } from "./anchors.js";

/** More files than this with one name say nothing about where a file went. */
const MAX_NAMESAKES = 8;

/** Shorter lines may be in any file by chance, and each neighbour is read on every query. */
const RENAMED = { length: 40, neighbours: 30 };

/** Finds a fact's cited lines in the work tree. A file that hasn't changed isn't read. */
export async function locateFact(stored: StoredFact, tree: SourceTree): Promise<LocatedFact> {
  const { anchors, origin: _, ...fact } = stored;
  const found = await Promise.all(fact.evidence.map((cited, at) => findEvidence(cited, anchors[at], tree)));
  return {
    stored,
    fact: { ...fact, evidence: fact.evidence.map((cited, at) => found[at] ?? cited) },
    lostEvidence: fact.evidence.filter((_, at) => !found[at]),
  };
}

async function findEvidence(
  cited: Evidence,
  anchor: StoredFact["anchors"][number] | undefined,
  tree: SourceTree,
): Promise<Evidence | undefined> {
  if (!anchor) return undefined;

  const findInFile = async (path: string) => {
    if (tree.file(path)?.hash === anchor.file_hash) return { ...cited, path };
    const text = await tree.readText(path);
    return text === undefined ? undefined : followEvidence({ ...cited, path }, anchor, text);
  };
  const findInExactlyOne = async (files: readonly SourceFile[], maxFiles: number) => {
    if (files.length > maxFiles) return undefined;
    const places = await Promise.all(files.map(({ path }) => findInFile(path)));
    const [only, other] = places.filter(Boolean);
    return other ? undefined : only;
  };

  if (tree.file(cited.path)) return findInFile(cited.path);

  // A file that was moved keeps its content, its name or its folder.
  const copies = tree.files.filter(({ hash }) => hash === anchor.file_hash);
  if (copies.length > 0) return findInExactlyOne(copies, MAX_NAMESAKES);

  const namesakes = tree.files.filter(({ path }) => getFileName(path) === getFileName(cited.path));
  const moved = await findInExactlyOne(namesakes, MAX_NAMESAKES);
  if (moved || anchor.length < RENAMED.length) return moved;

  const neighbours = tree.files.filter(({ path }) => getFolder(path) === getFolder(cited.path));
  return findInExactlyOne(neighbours, RENAMED.neighbours);
}
