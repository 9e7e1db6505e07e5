import type { FileRole } from "@gromit/fact/contract";
import { countTerms, termsOfWord, wordsOf } from "../terms/terms.js";

export interface Query {
  /** Each term's weight in the whole text. */
  readonly text: ReadonlyMap<string, number>;
  /** The same for the first line, which usually sums up the rest. */
  readonly title: ReadonlyMap<string, number>;
  /** The user's own spelling of each term. */
  readonly spellings: ReadonlyMap<string, string>;
  /** Words that look like a file's path. */
  readonly paths: readonly string[];
  readonly wantedRoles: readonly FileRole[];
}

/** Only this much of a query is read. */
const MAX_LENGTH = 30_000;

/** Words in a first line that ask for a kind of file which is otherwise demoted. */
const ROLE_WORDS: readonly (readonly [FileRole, RegExp])[] = [
  [
    "test",
    /^tests?\b|\b(?:tests? (?:for|of|that)|(?:unit|integration|e2e|flaky|failing|the|a|add|write) tests?)\b(?! (?:client|runner))|\btests$/i,
  ],
  ["docs", /^docs?\b|\b(?:docs|documentation|readme|changelog|tutorial|guide)\b/i],
  [
    "config",
    /^ci\b|\b(?:ci|workflows?|github actions?|dockerfile|makefile|pre-commit|tsconfig|(?:lint|eslint|build) config\w*)\b/i,
  ],
  ["example", /\b(?:examples?|demo|playground|benchmarks?)\b(?<!for example)/i],
];

export function parseQuery(input: string): Query {
  const text = input.trim().slice(0, MAX_LENGTH);
  const title = text.split("\n", 1)[0] ?? "";
  const spellings = new Map<string, string>();
  for (const word of new Set(wordsOf(text))) {
    const terms = termsOfWord(word);
    for (const term of terms) if (!spellings.has(term) || terms.length === 1) spellings.set(term, word);
  }
  return {
    text: weigh(text),
    title: weigh(title),
    spellings,
    paths: [...new Set(text.replaceAll("\\", "/").match(/[\p{L}\p{N}_@./-]+/gu))]
      .map((word) => word.replace(/^\.\/|\.$/g, ""))
      .filter((word) => word.includes(".") || word.includes("/")),
    wantedRoles: ROLE_WORDS.filter(([, pattern]) => pattern.test(title)).map(([role]) => role),
  };
}

/** A word said ten times matters more, but not ten times as much. */
function weigh(text: string): Map<string, number> {
  // `dev-server` may stand for `devServer` as well as for two words.
  const joined = (text.match(/\b[a-z]{1,30}(?:-[a-z]{1,30})+\b/gi) ?? []).map((word) =>
    word.replaceAll("-", ""),
  );
  const counts = countTerms([text, ...joined].join(" "));
  return new Map([...counts].map(([term, count]) => [term, 1 + Math.log(count)]));
}
