import type { Evidence, Note, StoredNote } from "@gromit/fact/contract";
import { indexBy } from "@gromit/text/internal";
import type { NoteRequest, NoteTree, RelevantNote } from "../contract.js";
import { createWordMatcher, type WordMatcher } from "./match-words.js";
import { compareByAge, groupBeside, isStanding, markBeside, type NoteReviewer } from "./note-reviewer.js";

/** No usual budget's tenth holds more than are offered. The others that are examined allow for stale ones. */
const MAX_NOTES = { offered: 24, examined: 300 };
/** The files that a packet only names are searched for moved lines until they have this many. */
const MAX_UNSHOWN_LINES = 2000;
/** Whoever opens a short file reads it all. In a long one, a note on distant lines is about something else. */
const NEAR = { shortFile: 300, lines: 20 };
/** What each tie to the task is worth. Matching words add their rating, too. */
const WORTH = { shownLines: 2, words: 1, file: 0.5 };

interface Candidate {
  readonly stored: StoredNote;
  readonly worth: number;
}

/** The standing notes that cite a packet's files or match its words, best first. */
export async function findNotesForTask(
  reviewer: NoteReviewer,
  request: NoteRequest,
): Promise<RelevantNote[]> {
  const words = await createWordMatcher(request.passages, reviewer.tree);
  const concernsById = new Map<string, readonly string[] | undefined>();
  const notes: Note[] = [];
  for (const { stored } of await rankCandidates(reviewer, request.files, words)) {
    const { note } = await reviewer.review(stored);
    const hasMatchingWords = words.matches(note.content);
    const concerns = request.files
      .filter((file) => note.evidence.some((cited) => bearsOn(cited, file, reviewer.tree)))
      .map(({ path }) => path);
    if (!isStanding(note) || (!hasMatchingWords && concerns.length === 0)) continue;
    concernsById.set(note.id, hasMatchingWords ? undefined : concerns);
    if (notes.push(note) === MAX_NOTES.offered) break;
  }
  return groupBeside(markBeside(notes)).map((note) => ({ note, concerns: concernsById.get(note.id) }));
}

function bearsOn(cited: Evidence, { path, ranges }: NoteRequest["files"][number], tree: NoteTree): boolean {
  if (cited.path !== path) return false;
  const { start_line, end_line } = cited;
  const lines = tree.file(path)?.lines ?? 0;
  const isOfWholeFile = lines <= NEAR.shortFile || 2 * (end_line - start_line + 1) >= lines;
  return (
    isOfWholeFile ||
    ranges.some(([start, end]) => start - NEAR.lines <= end_line && start_line <= end + NEAR.lines)
  );
}

/** By what is stored alone, since following a note's lines may mean reading files. */
async function rankCandidates(
  { index, tree, listKeysOfFile, mapLinesToKeys }: NoteReviewer,
  files: NoteRequest["files"],
  words: WordMatcher,
): Promise<Candidate[]> {
  const fileRanks = new Map<string, number>();
  for (const [rank, { path }] of [...files.entries()].reverse())
    for (const key of listKeysOfFile(path)) fileRanks.set(key, rank);
  const filesByPath = indexBy(files, ({ path }) => [path]);
  const citesShownLines = ({ evidence }: StoredNote) =>
    evidence.some(({ path, start_line = 1, end_line = start_line }) =>
      filesByPath.get(path)?.[0]?.ranges.some(([start, end]) => start <= end_line && start_line <= end),
    );

  const lines = await mapLinesToKeys(chooseSearchedFiles(files, tree));
  const candidates: Candidate[] = [];
  for (const match of index.lookUp([...words.keys, ...fileRanks.keys()], lines)) {
    let fileRank = Number.POSITIVE_INFINITY;
    for (const key of match.keys) fileRank = Math.min(fileRank, fileRanks.get(key) ?? fileRank);
    const rating = words.rate(match);
    const worth = WORTH.file / (1 + fileRank) + (rating > 0 ? WORTH.words + rating : 0);
    if (worth === 0) continue;
    const stored = match.read();
    candidates.push({ stored, worth: worth + (citesShownLines(stored) ? WORTH.shownLines : 0) });
  }
  return candidates.sort(compareCandidates).slice(0, MAX_NOTES.examined);
}

function chooseSearchedFiles(files: NoteRequest["files"], tree: NoteTree): string[] {
  let unshownLines = 0;
  const chosen = files.filter(({ path, ranges }) => {
    if (ranges.length === 0) unshownLines += tree.file(path)?.lines ?? 0;
    return ranges.length > 0 || unshownLines <= MAX_UNSHOWN_LINES;
  });
  return chosen.map(({ path }) => path);
}

/** Of two that are worth the same, an accepted one comes first, and then the newer. */
function compareCandidates(left: Candidate, right: Candidate): number {
  const isAccepted = ({ stored }: Candidate) => Number(stored.decision === "accepted");
  return (
    right.worth - left.worth ||
    isAccepted(right) - isAccepted(left) ||
    compareByAge(right.stored, left.stored)
  );
}
