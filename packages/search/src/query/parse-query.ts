import type { FileRole } from "@gromit/fact/contract";
import { matchAny } from "@gromit/text/internal";
import { type Addition, parseAddition } from "../additions/addition.js";
import { countTerms, splitIntoWords, splitWord } from "../terms/terms.js";
import { withoutBoilerplate } from "./boilerplate.js";
import { findBareFileNames } from "./file-names.js";
import { type Frame, splitFrames } from "./frames.js";
import { wantedRole } from "./intent.js";
import { findLiterals, type Literals } from "./literals.js";
import { splitProse } from "./prose.js";
import { countNames, findChains, findCodeNames, findPaths } from "./references.js";

/** Each term's weight. */
export type Weighted = ReadonlyMap<string, number>;

export interface Query {
  readonly text: Weighted;
  /** The first line, which usually sums up the rest. */
  readonly title: Weighted;
  /** The terms of each line in order, the title's first. */
  readonly lines: readonly (readonly string[])[];
  /** Words that may be a definition's name, each with how sure that is. */
  readonly names: Weighted;
  /** In a short task, the words that are written as code. */
  readonly codeNames: readonly string[];
  readonly addition?: Addition;
  /** Names joined by dots or colons, such as `db.models.Field`. */
  readonly chains: readonly (readonly string[])[];
  /** Words outside the frames that look like a file's path, with the line if one is given. */
  readonly paths: readonly Frame[];
  /** Words that may name a file with no extension, such as `Makefile`. `resolveQuery` adds those that do to `paths`. */
  readonly bareFileNames: readonly string[];
  /** From a word as it was typed, which no file has, to the defined name that has taken its place. */
  readonly corrections: ReadonlyMap<string, string>;
  readonly literals: Literals;
  /** Innermost first. */
  readonly frames: readonly Frame[];
  /** The whole query, if it is one name or one chain. */
  readonly symbol?: readonly string[];
  /** It is a program's output, with no words of the user's own before it. */
  readonly isOutput: boolean;
  /** It is a line or two, and not a report. */
  readonly isShort: boolean;
  readonly role: FileRole;
}

const SHORT_LENGTH = 200;
/** An example uses many things, of which one is at fault. */
const CODE_WEIGHT = 0.35;
const SYMBOL = /^`?[\p{L}_$][\p{L}\p{N}_$]*(?:(?:\.|::|#)[\p{L}\p{N}_$]+)*(?:\(\))?`?$/u;
/** How a trace or a test runner's report starts. */
const OUTPUT = matchAny([
  // An error, and the frames of its trace.
  /^(?:Traceback \(|panic: |thread '|Exception in thread)/,
  /^(?:[\w.$]*(?:Error|Exception)(?::|$)|error\b.*:$|at \S|File ")/,
  // A test runner's report.
  /^(?:FAIL|Running |\[ERROR\]|\d+\) |\d+ failing|[-_=●]{3,} |● )/,
]);

export function parseQuery(input: string): Query {
  const whole = input.trim();
  const [title = "", ...below] = whole.split(/\r?\n/);
  const { frames, rest } = splitFrames([title, ...below]);
  const isOutput = below.length > 0 && OUTPUT.test(title) && isOutputOnly(rest);
  const body = splitProse(splitFrames(withoutBoilerplate(below.join("\n"))).rest);
  const prose = [title, ...body.prose].join("\n");
  const code = [...body.code, ...frames.map(({ name }) => name ?? "")].join("\n");
  const text = `${prose}\n${code}`;
  const inProse = weigh(prose);
  const isShort = whole.length <= SHORT_LENGTH;

  return {
    text: new Map(
      [...weigh(text)].map(([term, weight]) => [term, weight * (inProse.has(term) ? 1 : CODE_WEIGHT)]),
    ),
    title: weigh(isOutput ? text : title),
    lines: text.split("\n").map((line) => splitIntoWords(line).flatMap((word) => splitWord(word).parts)),
    names: new Map([
      ...[...countNames(code)].map(([name, sure]) => [name, sure * 0.25] as const),
      ...countNames(prose),
    ]),
    codeNames: isShort ? findCodeNames(whole) : [],
    addition: parseAddition(title),
    chains: findChains(text),
    paths: findPaths(rest.join("\n")),
    bareFileNames: findBareFileNames(isShort ? prose : title),
    corrections: new Map(),
    literals: findLiterals([title, ...below], isShort),
    frames,
    symbol: isSymbol(whole) ? splitIntoWords(whole) : undefined,
    isOutput,
    isShort,
    role: (isShort && !isOutput && wantedRole(title)) || "source",
  };
}

function isSymbol(text: string): boolean {
  // The pattern's Unicode classes are slow to compile, and most queries have a space.
  return !text.includes(" ") && SYMBOL.test(text);
}

/** An error's text may head a report in someone's own words, which have a first person or a question in them. */
function isOutputOnly(lines: readonly string[]): boolean {
  return !lines.some((line) => /\b(?:I|[Ww]e|my|our) [a-z]+ [a-z]|[a-z]\?$|^#+ \w|^Description$/.test(line));
}

/** A word said ten times matters more, but not ten times as much. */
function weigh(text: string): Weighted {
  // `dev-server` may stand for `devServer` as well as for two words.
  const joined = (text.match(/\b[a-z]{1,30}(?:-[a-z]{1,30})+\b/gi) ?? []).map((word) =>
    word.replaceAll("-", ""),
  );
  const counts = countTerms([text, ...joined].join(" "));
  return new Map([...counts].map(([term, count]) => [term, 1 + Math.log(count)]));
}
