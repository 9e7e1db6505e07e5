// "Add a colour field to tags" is a change to each type called Tag, although none has the word "colour" yet.
import type { NamedDefinition } from "@gromit/fact/contract";
import { capitalize, matchOneWord } from "@gromit/text/internal";
import { findFilesWithWord } from "../match/files-with-word.js";
import { listDefiners } from "../match/named-code.js";
import type { RankingContext } from "../rank/ranking-context.js";
import type { Addition } from "./addition.js";

/** The types that go with a model have its name, and one of these after it. */
const SUFFIXES = ["", "Model", "Entity", "Schema", "Serializer", "Dto", "DTO", "Form"];
/** A name that more files define is no one thing's. */
const MAX_DEFINERS = 4;
const MAX_WORDS = 3;

const FIELD = /\b(?:field|column|attribute|property)\b/i;
/** Of the words before the field. */
const SHOULD_HAVE =
  /^(?<owner>[\w` ]{1,60}?) (?:(?:should|must|needs? to) (?:also )?(?:have|get)|needs?) an? /i;
/** Of the words after it. */
const TO_OWNER =
  /^ (?:(?:(?:called|named) \S{1,40}|[`"]\w{1,40}[`"]|[a-z]{1,30}_\w{1,30}) )?(?:to|on|for) (?<owner>[\w` ]{1,60})/i;
/** A "field validator" is no field. */
const END_OF_FIELD = /^(?:$|[.,]| (?:that|which|so|for|and|with|to|called|named)\b)/i;
const END_OF_OWNER = / (?:so|that|which|and|or|with|for|to|in|on|of|when|like)\b/i;
const NOT_OF_NAME = matchOneWord(
  "a an the each every all our model table entity record type struct class",
  "i",
);
/** A field that is added to one of these is an input. */
const PART_OF_SCREEN = matchOneWord(
  "page form dialog modal view screen panel menu list bar email editor popup",
  "i",
);

/** The definitions that may be named after the thing which a short task gives a field. */
export function findFieldOwners(context: RankingContext, task: string): NamedDefinition[] {
  const words = context.query.isShort ? readOwnerWords(task, context.query.addition) : [];
  return listTypeNames(words).flatMap((name) => {
    const definers = listDefiners(context, name).sort((left, right) => left - right);
    if (definers.length === 0 || definers.length > MAX_DEFINERS) return [];
    const holders = findFilesWithWord(context.corpus, name).length;
    return definers.map((file) => ({ path: context.corpus.files[file]?.path ?? "", name, holders }));
  });
}

function readOwnerWords(task: string, addition: Addition | undefined): string[] {
  const field = FIELD.exec(task);
  if (!field) return [];
  const [before, after] = [task.slice(0, field.index), task.slice(field.index + field[0].length)];
  const isAdded = addition?.words.some((word) => FIELD.test(word));
  const wish = END_OF_FIELD.test(after.trimEnd()) ? SHOULD_HAVE.exec(before.trimStart()) : undefined;
  const match = (isAdded && TO_OWNER.exec(after)) || wish;
  const [owner = ""] = match?.groups?.owner?.split(END_OF_OWNER) ?? [];
  const words = (owner.match(/[A-Za-z][A-Za-z\d]*/g) ?? []).filter((word) => !NOT_OF_NAME.test(word));
  return words.some((word) => PART_OF_SCREEN.test(word)) ? [] : words.slice(-MAX_WORDS);
}

/** "Internet radio stations" may be an `InternetRadioStation`, a `Radio` or a `Station`. The longest names come first. */
function listTypeNames(words: readonly string[]): string[] {
  const stems: string[] = [];
  for (let length = words.length; length > 0; length--) {
    for (let start = words.length - length; start >= 0; start--) {
      const run = words.slice(start, start + length);
      stems.push(...listSingulars(run.map(capitalize).join("")));
    }
  }
  return [...new Set(stems)].flatMap((stem) => SUFFIXES.map((suffix) => stem + suffix));
}

/** The repository's own names settle which is right. */
function listSingulars(noun: string): string[] {
  return [noun.replace(/s$/, ""), noun.replace(/es$/, ""), noun.replace(/ies$/, "y")];
}
