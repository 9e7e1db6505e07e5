// Whether two notes say the same. Where that is in doubt they don't: a second copy costs less than a lost note.
import { foldCase, matchAny, stemWord } from "@gromit/text/internal";
import { FILLER, NEGATIONS, NUMBER_WORDS, PREPOSITIONS, QUALIFIERS, SYNONYMS } from "./word-tables.js";

export interface Wording {
  /** Its numbers, comparisons, qualifiers and what it denies. Two notes that differ here say different things. */
  readonly claims: string;
  /** The stems that carry its meaning. */
  readonly stems: ReadonlySet<string>;
  /** Those and its prepositions, each once, in order. */
  readonly order: readonly string[];
}

const TOKEN = matchAny(
  [/(?<![\p{L}\p{N}])-\d+/u, /[<>]=?|[!=]==?/u, /\p{Script=Han}/u, /(?:(?!\p{Script=Han})[\p{L}\p{N}])+/u],
  "gu",
);
/** A number, a comparison, or a letter that labels something, as in "plan B". */
const EXACT_TOKEN = /\d|^[<>!=]|^[a-z]$/;
/** A note with this many stems may have one more and still say the same. */
const MIN_STEMS_FOR_EXTRA = 3;

let synonyms: ReadonlyMap<string, string> | undefined;

export function readWording(content: string): Wording {
  const exact: string[] = [];
  const qualifiers = new Set<string>();
  const stems = new Set<string>();
  const order = new Set<string>();
  let isDenied = false;

  for (const word of listWords(content)) {
    if (NEGATIONS.includes(word)) {
      isDenied = true;
    } else if (PREPOSITIONS.includes(word)) {
      order.add(word);
    } else if (!FILLER.includes(word)) {
      const stem = findStem(word);
      if (EXACT_TOKEN.test(stem)) exact.push(stem);
      if (QUALIFIERS.includes(word)) qualifiers.add(word);
      if (isDenied) qualifiers.add(`not ${stem}${stems.has(stem) ? " again" : ""}`);
      isDenied = false;
      stems.add(stem);
      order.add(stem);
    }
  }
  if (isDenied) qualifiers.add("not");
  // A note of nothing but filler or signs has only its text to go by.
  const claims = stems.size > 0 ? [...exact, ...[...qualifiers].sort()].join(", ") : content;
  return { claims, stems, order: [...order] };
}

export function saysTheSame(left: Wording, right: Wording): boolean {
  const [shorter, longer] = left.stems.size <= right.stems.size ? [left, right] : [right, left];
  const extraStems = longer.stems.size - shorter.stems.size;
  return (
    left.claims === right.claims &&
    [...shorter.stems].every((stem) => longer.stems.has(stem)) &&
    extraStems <= (shorter.stems.size >= MIN_STEMS_FOR_EXTRA ? 1 : 0) &&
    !swapsRoles(left.order, right.order)
  );
}

function listWords(content: string): string[] {
  const plain = foldCase(content).replace(/\b(?:can|won)['’]t\b|n['’]t\b/g, " not");
  return plain.match(TOKEN) ?? [];
}

function findStem(word: string): string {
  if (NUMBER_WORDS.includes(word)) return String(NUMBER_WORDS.indexOf(word));
  synonyms ??= new Map(SYNONYMS.flatMap((row) => row.map((each) => [stemWord(each), row[0] ?? each])));
  // A stem drops a doubled letter, which in a name such as `x1ff` tells two things apart.
  const stem = /\d/.test(word) ? word : stemWord(word);
  return synonyms.get(stem) ?? stem;
}

/** True of "A calls B" and "B calls A": two parts change places around a third. Moving a clause is no swap. */
function swapsRoles(left: readonly string[], right: readonly string[]): boolean {
  // The passive voice swaps them to say the same.
  if (left.includes("by") !== right.includes("by")) return false;
  const one = left.filter((word) => right.includes(word));
  const other = right.filter((word) => left.includes(word));
  const start = one.findIndex((word, at) => word !== other[at]);
  if (start === -1) return false;
  const end = one.findLastIndex((word, at) => word !== other[at]) + 1;

  const lastPartStart = one.indexOf(other[start] ?? "");
  const firstPartEnd = one.indexOf(other[end - 1] ?? "") + 1;
  if (firstPartEnd >= lastPartStart) return false;
  const swapped = [
    ...one.slice(lastPartStart, end),
    ...one.slice(firstPartEnd, lastPartStart),
    ...one.slice(start, firstPartEnd),
  ];
  return swapped.join(" ") === other.slice(start, end).join(" ");
}
