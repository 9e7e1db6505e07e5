import type { Evidence, Note, NoteCitation, StoredNote } from "@gromit/fact/contract";
import { compareText, indexBy } from "@gromit/text/internal";
import type { NoteContext, ReviewedNote } from "../contract.js";
import { findDenial, judgeByEvidence } from "../review/review-facts.js";
import { createLineFollower, toEvidence, toSearchedLine } from "./follow-lines.js";
import { fileHashKey, fileNameKey, pathKey } from "./note-keys.js";

/** A note names no more of the others on its lines than this. */
const MAX_BESIDE = 10;

export type NoteReviewer = ReturnType<typeof createNoteReviewer>;

/** Judges notes by the work tree at one moment, and by what people have decided. */
export function createNoteReviewer({ index, tree, rules }: NoteContext) {
  const follower = createLineFollower(tree);

  async function locate(citations: readonly NoteCitation[]) {
    const found = await Promise.all(citations.map(follower.follow));
    const evidence = citations.map((citation, at) => found[at] ?? toEvidence(citation));
    return { evidence, lostEvidence: evidence.filter((_, at) => !found[at]) };
  }

  async function review(stored: StoredNote): Promise<ReviewedNote> {
    const { id, content, author, created_at, decision, former_evidence } = stored;
    const latest = await locate(stored.evidence);
    const former =
      latest.lostEvidence.length > 0 && former_evidence ? await locate(former_evidence) : undefined;
    const { evidence, lostEvidence } = former?.lostEvidence.length === 0 ? former : latest;
    const verdict = findDenial(id, decision, rules) ?? judgeByEvidence(lostEvidence, decision === "accepted");
    return { stored, lostEvidence, note: { id, content, ...verdict, evidence, author, created_at } };
  }

  /** The keys of the notes that cite a file, or cited it under another path. */
  function listKeysOfFile(path: string): string[] {
    return [pathKey(path), fileNameKey(path), fileHashKey(tree.file(path)?.hash ?? "")];
  }

  /** The lines of some files, each with its first file's key. They find the notes whose lines have moved there. */
  async function mapLinesToKeys(paths: readonly string[]): Promise<Map<string, string>> {
    const keys = new Map<string, string>();
    for (const path of paths.toReversed()) {
      const key = pathKey(path);
      for (const line of (await follower.readLines(path)) ?? []) {
        const searched = toSearchedLine(line);
        if (searched) keys.set(searched, key);
      }
    }
    return keys;
  }

  /** At least the notes whose lines are in some files now, wherever they were when they were written. */
  async function listInFiles(paths: readonly string[]): Promise<StoredNote[]> {
    return index
      .lookUp(paths.flatMap(listKeysOfFile), await mapLinesToKeys(paths))
      .map((match) => match.read());
  }

  /** The notes that stand, and that cite the same lines as one of `cited`. Oldest first. */
  async function listOnSameLines(cited: readonly Evidence[]): Promise<Note[]> {
    const paths = [...new Set(cited.map(({ path }) => path))];
    const reviewed = await Promise.all((await listInFiles(paths)).map(review));
    return reviewed
      .map(({ note }) => note)
      .filter((note) => isStanding(note) && citeSameLines(note.evidence, cited))
      .sort(compareByAge);
  }

  return { index, tree, review, listKeysOfFile, mapLinesToKeys, listInFiles, listOnSameLines };
}

/** Whether a note may reach a packet. */
export function isStanding({ status }: Note): boolean {
  return status === "current" || status === "accepted";
}

export function compareByAge(left: Pick<Note, "id" | "created_at">, right: Pick<Note, "id" | "created_at">) {
  return compareText(left.created_at, right.created_at) || compareText(left.id, right.id);
}

/** Most of the longer range must be shared, or a note on a whole file would be beside every other. */
function citeSameLines(left: readonly Evidence[], right: readonly Evidence[]): boolean {
  return left.some((one) =>
    right.some((other) => {
      const shared = Math.min(one.end_line, other.end_line) - Math.max(one.start_line, other.start_line) + 1;
      const longer = Math.max(one.end_line - one.start_line, other.end_line - other.start_line) + 1;
      return one.path === other.path && 2 * shared >= longer;
    }),
  );
}

/** Gives each standing note the ids of those among `others` that cite its lines. */
export function markBeside(notes: readonly Note[], others: readonly Note[] = notes): Note[] {
  const byPath = indexBy(others.filter(isStanding), ({ evidence }) => evidence.map(({ path }) => path));
  return notes.map((note) => {
    const beside = new Set<string>();
    const neighbours = isStanding(note) ? note.evidence.map(({ path }) => byPath.get(path) ?? []) : [];
    for (const inOneFile of neighbours) {
      for (const other of inOneFile) {
        if (beside.size === MAX_BESIDE) break;
        if (other.id !== note.id && citeSameLines(note.evidence, other.evidence)) beside.add(other.id);
      }
    }
    return beside.size > 0 ? { ...note, beside: [...beside] } : note;
  });
}

/** Keeps the order, but that each note is followed by those beside it. */
export function groupBeside(notes: readonly Note[], others: readonly Note[] = notes): Note[] {
  const byId = new Map(others.map((note) => [note.id, note]));
  const ids = notes.flatMap(({ id, beside = [] }) => [id, ...beside]);
  return [...new Set(ids)].flatMap((id) => byId.get(id) ?? []);
}
