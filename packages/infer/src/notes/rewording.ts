// Whether two notes say the same. Where that is in doubt they don't: a second copy costs less than a lost note.
import { foldCase, stemWord } from "@gromit/text/internal";
import { FILLER, NEGATIONS, NUMBER_WORDS, PREPOSITIONS, QUALIFIERS, SYNONYMS } from "./word-tables.js";

export interface Wording {
  /** Its code, numbers, qualifiers, what it denies, and the stems that carry its meaning. */
  readonly meaning: string;
  /** Those stems and its prepositions, each once, in order. */
  readonly order: readonly string[];
}

const WORD = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}])+/gu;
/** What a sentence puts around a word. */
const PUNCTUATION = { before: /^[`"'(*]+/, after: /(?<![`"')*.,;:!?。])[`"')*.,;:!?。]+$/ };
/** In a path, a flag, an operator or a name from code, every character counts. */
const CODE = /^[-.]\w|[/\\_+#&|<>=]|--|\w\.\w|\p{Ll}\p{Lu}/u;
/** A number, or a letter that labels something, as in "plan B". */
const LABEL = /\d|^[a-z]$/;

let synonyms: ReadonlyMap<string, string> | undefined;

export function readWording(content: string): Wording {
  const labels: string[] = [];
  const claims = new Set<string>();
  const order = new Set<string>();
  let isDenied = false;

  for (const word of listWords(content)) {
    if (NEGATIONS.includes(word)) {
      isDenied = true;
    } else if (PREPOSITIONS.includes(word)) {
      order.add(word);
      // The others can stand for each other.
      if (word === "from") claims.add(word);
    } else if (!FILLER.includes(word)) {
      const stem = CODE.test(word) || QUALIFIERS.includes(word) ? word : findStem(word);
      if (LABEL.test(stem)) labels.push(stem);
      if (isDenied) claims.add(`not ${stem}${claims.has(stem) ? " again" : ""}`);
      isDenied = false;
      claims.add(stem);
      order.add(stem);
    }
  }
  if (isDenied) claims.add("not");
  // A note of nothing but filler or signs has only its text to go by.
  const meaning = claims.size > 0 ? [...labels, ...[...claims].sort()].join(", ") : content;
  return { meaning, order: [...order] };
}

export function saysTheSame(left: Wording, right: Wording): boolean {
  // The passive voice says the same only with the roles swapped.
  const isOnePassive = left.order.includes("by") !== right.order.includes("by");
  return left.meaning === right.meaning && swapsRoles(left.order, right.order) === isOnePassive;
}

/** Code as it is written, and other words in lower case. */
function listWords(content: string): string[] {
  const spelledOut = content
    .replace(/\b(?:can|won)['’]t\b|n['’]t\b/gi, " not")
    .replace(/\bused to\b/gi, "formerly");
  return spelledOut.split(/\s+/).flatMap((part) => {
    const bare = part.replace(PUNCTUATION.before, "").replace(PUNCTUATION.after, "");
    return CODE.test(bare) ? bare : (foldCase(bare).match(WORD) ?? []);
  });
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
