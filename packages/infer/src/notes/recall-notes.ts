import type { Note } from "@gromit/fact/contract";
import { collectStems, tally } from "@gromit/text/internal";
import { stemKey } from "./note-keys.js";
import { compareByAge, groupBeside, isStanding, markBeside, type NoteReviewer } from "./note-reviewer.js";
import { listTellingStems } from "./telling-stems.js";

interface Query {
  readonly words: string;
  /** A file that the words name. Then the notes that cite it are given. */
  readonly path?: string;
  readonly limit: number;
  isShown(note: Note): boolean;
}

/** The notes that have any of some words, best first, each with those beside it. With no words, the newest. */
export async function recallNotes(
  reviewer: NoteReviewer,
  query: Query,
): Promise<{ notes: Note[]; more: number }> {
  const { path, limit, isShown } = query;
  const ranked = (await rankNotes(reviewer, query)).filter(({ decision }) => decision !== "rejected");
  const found: Note[] = [];
  let examined = 0;
  for (const stored of ranked) {
    if (found.length === limit) break;
    examined++;
    const { note } = await reviewer.review(stored);
    if (isShown(note) && (!path || note.evidence.some((cited) => cited.path === path))) found.push(note);
  }

  const cited = found.filter(isStanding).flatMap(({ evidence }) => evidence);
  const neighbours = (await reviewer.listOnSameLines(cited)).filter(isShown);
  const notes = groupBeside(markBeside(found, neighbours), markBeside([...neighbours, ...found], neighbours));
  const shownIds = new Set(notes.map(({ id }) => id));
  return { notes, more: ranked.slice(examined).filter(({ id }) => !shownIds.has(id)).length };
}

async function rankNotes({ index, listInFiles }: NoteReviewer, { words, path }: Query) {
  if (words.trim() === "") return index.readAll().sort(compareByAge).reverse();
  if (path) return (await listInFiles([path])).sort(compareByAge);

  const telling = listTellingStems(words);
  const matches = index.lookUp((telling.length > 0 ? telling : [...collectStems(words)]).map(stemKey));
  const holders = new Map(
    tally(
      matches.flatMap(({ keys }) => keys),
      (key) => key,
    ),
  );
  // A word that few notes have counts for more.
  const weigh = (key: string) => Math.log(1 + index.size / (holders.get(key) ?? 1));
  return matches
    .map(({ keys, read }) => ({ stored: read(), score: keys.reduce((sum, key) => sum + weigh(key), 0) }))
    .sort((left, right) => right.score - left.score || compareByAge(right.stored, left.stored))
    .map(({ stored }) => stored);
}
