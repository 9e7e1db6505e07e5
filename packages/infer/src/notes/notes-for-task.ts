import type { Note, StoredNote } from "@gromit/fact/contract";
import { collectStems, indexBy } from "@gromit/text/internal";
import type { NoteMatch, NoteRequest, RelevantNote } from "../contract.js";
import { codeNameKey, stemKey } from "./note-keys.js";
import { compareByAge, groupBeside, isStanding, markBeside, type NoteReviewer } from "./note-reviewer.js";
import { listCodeNames, listTellingStems } from "./telling-stems.js";

/** No budget's tenth holds more than are offered. The others that are examined allow for stale ones. */
const MAX_NOTES = { offered: 24, examined: 300 };
/**
 * Words match if two are shared, and those are a fair part of both texts (their cosine) or most of the task.
 * One will do for a task that has no other.
 */
const WORD_MATCH = { shared: 2, cosine: 0.3, shareOfTask: 0.6 };
/** What each tie to the task is worth. Matching words add their cosine, too. */
const WORTH = { shownLines: 2, words: 1, file: 0.5 };

interface Candidate {
  readonly stored: StoredNote;
  readonly hasMatchingWords: boolean;
  readonly worth: number;
}

/** The standing notes that cite a packet's files or match its words, best first. */
export async function findNotesForTask(
  reviewer: NoteReviewer,
  request: NoteRequest,
): Promise<RelevantNote[]> {
  const paths = request.files.map(({ path }) => path);
  const concernsById = new Map<string, readonly string[] | undefined>();
  const notes: Note[] = [];
  for (const { stored, hasMatchingWords } of await rankCandidates(reviewer, request)) {
    const { note } = await reviewer.review(stored);
    const concerns = paths.filter((path) => note.evidence.some((cited) => cited.path === path));
    if (!isStanding(note) || (!hasMatchingWords && concerns.length === 0)) continue;
    concernsById.set(note.id, hasMatchingWords ? undefined : concerns);
    if (notes.push(note) === MAX_NOTES.offered) break;
  }
  return groupBeside(markBeside(notes)).map((note) => ({ note, concerns: concernsById.get(note.id) }));
}

/** By what is stored alone, since following a note's lines may mean reading files. */
async function rankCandidates(
  reviewer: NoteReviewer,
  { passages, files }: NoteRequest,
): Promise<Candidate[]> {
  const words = createWordMatcher(passages);
  const fileRanks = new Map<string, number>();
  for (const [rank, { path }] of [...files.entries()].reverse())
    for (const key of await reviewer.listKeysOfFile(path)) fileRanks.set(key, rank);
  const filesByPath = indexBy(files, ({ path }) => [path]);
  const citesShownLines = ({ evidence }: StoredNote) =>
    evidence.some(({ path, start_line = 1, end_line = start_line }) =>
      filesByPath.get(path)?.[0]?.ranges.some(([start, end]) => start <= end_line && start_line <= end),
    );

  const candidates: Candidate[] = [];
  for (const match of reviewer.index.lookUp([...words.keys, ...fileRanks.keys()])) {
    const fileRank = match.keys.reduce(
      (best, key) => Math.min(best, fileRanks.get(key) ?? best),
      files.length,
    );
    const isInFiles = fileRank < files.length;
    if (!isInFiles && words.rate(match) === 0) continue;

    const stored = match.read();
    const wordRating = words.confirm(match, stored.content);
    const worth =
      (wordRating > 0 ? WORTH.words + wordRating : 0) +
      (isInFiles ? WORTH.file / (1 + fileRank) : 0) +
      (citesShownLines(stored) ? WORTH.shownLines : 0);
    candidates.push({ stored, hasMatchingWords: wordRating > 0, worth });
  }
  const isAccepted = ({ stored }: Candidate) => Number(stored.decision === "accepted");
  return candidates
    .sort(
      (left, right) =>
        right.worth - left.worth ||
        isAccepted(right) - isAccepted(left) ||
        compareByAge(right.stored, left.stored),
    )
    .slice(0, MAX_NOTES.examined);
}

function createWordMatcher(passages: readonly string[]) {
  const stemKeys = passages.map((passage) => new Set(listTellingStems(passage).map(stemKey)));
  const nameKeys = new Set(passages.flatMap(listCodeNames).map(codeNameKey));

  /** From 0, for no match, to 1. */
  function rate({ keys, stemCount }: Pick<NoteMatch, "keys" | "stemCount">): number {
    let best = keys.some((key) => nameKeys.has(key)) ? WORD_MATCH.cosine : 0;
    for (const ofPassage of stemKeys) {
      let shared = 0;
      for (const key of keys) if (ofPassage.has(key)) shared++;
      if (shared === 0 || shared < Math.min(WORD_MATCH.shared, ofPassage.size)) continue;
      const cosine = shared / Math.sqrt(ofPassage.size * Math.max(shared, stemCount));
      const isMatch = cosine >= WORD_MATCH.cosine || shared / ofPassage.size >= WORD_MATCH.shareOfTask;
      if (isMatch) best = Math.max(best, cosine);
    }
    return best;
  }

  return {
    keys: [...nameKeys, ...stemKeys.flatMap((keys) => [...keys])],
    rate,
    /** The same by the note's own text, since the index has only the hashes of its keys. */
    confirm(match: NoteMatch, content: string): number {
      if (rate(match) === 0) return 0;
      const keys = [...[...collectStems(content)].map(stemKey), ...listCodeNames(content).map(codeNameKey)];
      return rate({ keys, stemCount: match.stemCount });
    },
  };
}
