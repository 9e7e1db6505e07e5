import type { FileRole } from "@gromit/fact/contract";
import { softmax } from "./model.js";
import { add, noScores, type Scope, type Scores } from "./scope.js";

/** A rough score, which only has to put the right file among the candidates. Each signal is scaled to 1 first. */
const ROUGH = {
  text: 1,
  title: 0.6,
  path: 0.3,
  similarCommits: 0.25,
  commitWords: 0.3,
  defines: 0.25,
  busy: 0.35,
};
const PLACES = ["named", "frames"] as const;

/** How many files are looked at closely: of the wanted role, and of the others. */
const WANTED = 70;
const OTHERS: Partial<Record<FileRole, number>> = { source: 8, test: 12, docs: 5, config: 5 };
const OF_ANY_OTHER_ROLE = 2;

/** The likeliest few, whose neighbours gain from them, and how steeply their likelihood follows the rough score. */
const LEADS = { count: 10, sharpness: 4 };

export interface Candidates {
  readonly close: readonly number[];
  /** The other files that match at all, best first. */
  readonly rest: readonly number[];
  readonly leads: ReadonlyMap<number, number>;
}

export function chooseCandidates(
  scope: Scope,
  signals: Record<keyof typeof ROUGH | (typeof PLACES)[number], Scores>,
): Candidates {
  const { corpus, wanted, isInside } = scope;
  const matching: number[] = [];
  const { text, named, frames, similarCommits } = signals;
  for (let file = 0; file < wanted.length; file++) {
    if ((text[file] || named[file] || frames[file] || similarCommits[file]) && isInside(file))
      matching.push(file);
  }

  const rough = noScores(scope);
  for (const [name, weight] of Object.entries(ROUGH)) {
    const scores = signals[name as keyof typeof ROUGH];
    const scale = weight / bestOf(scope, scores, matching);
    for (const file of matching) add(rough, file, scale * (scores[file] ?? 0));
  }
  for (const name of PLACES) for (const file of matching) add(rough, file, signals[name][file] ?? 0);
  matching.sort((left, right) => (rough[right] ?? 0) - (rough[left] ?? 0) || left - right);

  const [close, rest]: [number[], number[]] = [[], []];
  const room = new Map<FileRole | "wanted", number>([["wanted", WANTED]]);
  for (const file of matching) {
    const role = corpus.files[file]?.role ?? "data";
    const kind = wanted[file] ? "wanted" : role;
    const left = room.get(kind) ?? OTHERS[role] ?? OF_ANY_OTHER_ROLE;
    (left > 0 ? close : rest).push(file);
    room.set(kind, left - 1);
  }

  const first = close.filter((file) => wanted[file]).slice(0, LEADS.count);
  const likelihoods = softmax(first.map((file) => LEADS.sharpness * (rough[file] ?? 0)));
  return { close, rest, leads: new Map(first.map((file, at) => [file, likelihoods[at] ?? 0])) };
}

/** The highest score among the wanted files, so that a test that repeats the query flattens nothing. */
export function bestOf({ wanted }: Scope, scores: Scores, files: readonly number[]): number {
  let [best, ofAny] = [0, 0];
  for (const file of files) {
    if (wanted[file]) best = Math.max(best, scores[file] ?? 0);
    ofAny = Math.max(ofAny, scores[file] ?? 0);
  }
  return Math.max(best, ofAny / MAX_EXCESS) || 1;
}

/** How many times the best wanted file's score another file can have. */
const MAX_EXCESS = 3;
