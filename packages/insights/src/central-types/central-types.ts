import type { Definition, FactDraft, MeasuredFile } from "@gromit/fact/contract";
import { draftTerm } from "@gromit/fact/internal/drafts";
import type { ImportGraph } from "@gromit/graph/contract";
import { getFileName, getFolder, matchOneWord, splitLines } from "@gromit/text/internal";
import { centralFiles } from "./central-files.js";
import { readSummary } from "./doc-comment.js";
import { isDomainName, isDomainSummary, splitWords } from "./domain-names.js";

/** It reads only the most central files, and counts mentions among them. */
const MAX_FILES = 60;
const MAX_TERMS = 30;
const MAX_PER_FILE = 3;
/** A type that scores less than this share of the best isn't central. */
const LEAST_SHARE = 0.08;

/** A type this long matters even if no other central file names it. */
const LARGE_LINES = 40;

const TYPES = "class interface struct enum trait type record object union protocol actor".split(" ");
/** A TypeScript type that is computed from another, as `Simplify<T>` is. */
const TYPE_FUNCTION = /\btype \w+</;
const CONTAINERS = ["namespace", "module"];
const PRIVATE = /\b(?:private|internal|fileprivate)\s/;
/** Go names that mean nothing without their package's. */
const NEEDS_PACKAGE = /^(?:API|Client|Interface|Manager|Server|Service|Type)$/;
/** Words that any description may have, which explain nothing. */
const FILLER =
  matchOneWord(`an? the is are of for to this that class type struct enum interface object data base
  represent representing define in`);

interface Sampled {
  readonly file: MeasuredFile;
  readonly weight: number;
  readonly types: readonly Definition[];
  readonly text: string;
  /** The words in it that could name a type. */
  readonly words: ReadonlySet<string>;
}

interface Code {
  readonly files: readonly MeasuredFile[];
  readonly graph: ImportGraph;
  /** In order of position. */
  definitionsOf(path: string): Promise<readonly Definition[]>;
  readText(path: string): Promise<string | undefined>;
}

/** The documented types that the rest of the code relies on most, as terms. */
export async function describeCentralTypes({
  files,
  graph,
  definitionsOf,
  readText,
}: Code): Promise<FactDraft[]> {
  const sample: Sampled[] = [];
  for (const { file, weight } of centralFiles(files, graph).slice(0, MAX_FILES * 5)) {
    const types = outerTypes(await definitionsOf(file.path), file.language);
    if (types.length === 0) continue;
    const text = (await readText(file.path)) ?? "";
    sample.push({ file, weight, types, text, words: new Set(text.match(/\b[A-Z]\w+|\b\w+_[ts]\b/g)) });
    if (sample.length === MAX_FILES) break;
  }

  const mentions = (name: string) => sample.filter(({ words }) => words.has(name)).length;
  const found = sample
    .flatMap(({ file, weight, types, text }) =>
      documented(types, file, splitLines(text))
        .filter(({ name, standsAlone }) => standsAlone || mentions(name) > 1)
        .map((type) => ({
          ...type,
          score: weight * type.prominence * Math.log2(1 + (mentions(type.name) || 1)),
        }))
        .sort(byScore)
        .slice(0, MAX_PER_FILE),
    )
    .sort(byScore);
  return found
    .filter(
      ({ name, summary }, at) =>
        found.findIndex((other) => other.name === name || other.summary === summary) === at,
    )
    .filter(({ score }) => score >= (found[0]?.score ?? 0) * LEAST_SHARE)
    .slice(0, MAX_TERMS)
    .map(({ term, summary, evidence }) => draftTerm(term, summary, evidence));
}

const byScore = (left: { score: number }, right: { score: number }) => right.score - left.score;

/** The types that nothing but a namespace encloses. */
function outerTypes(definitions: readonly Definition[], language: string): Definition[] {
  const open: string[] = [];
  return definitions.filter(({ name, kind, depth }) => {
    open.splice(depth, open.length, kind);
    const isOuter = open.slice(0, -1).every((outer) => CONTAINERS.includes(outer));
    // Elixir's types are its modules.
    const isType = TYPES.includes(kind) || (language === "Elixir" && kind === "module");
    return isOuter && isType && isDomainName(name);
  });
}

function documented(
  types: readonly Definition[],
  { path, language }: MeasuredFile,
  lines: readonly string[],
) {
  const stem = splitWords(getFileName(path).replace(/\..*/, "")).join("");
  return types.flatMap((type) => {
    const { name, start_line, end_line } = type;
    const declaration = lines.slice(start_line - 1, start_line + 8).find((line) => line.includes(name)) ?? "";
    const isPrivate =
      PRIVATE.test(declaration.slice(0, declaration.indexOf(name))) ||
      (language === "Go" && !/^[A-Z]/.test(name));
    const isTypeFunction = language === "TypeScript" && TYPE_FUNCTION.test(declaration);
    const doc = isPrivate || isTypeFunction ? undefined : readSummary(type, lines, language);
    if (!doc || !explains(doc.summary, name) || !isDomainSummary(doc.summary)) return [];
    // A domain's main words are short, and tend to have a file of their own.
    const words = splitWords(name);
    const hasOwnFile = words.join("") === stem;
    const standsAlone = hasOwnFile || end_line - start_line >= LARGE_LINES;
    const prominence =
      (Math.log2(8 + end_line - start_line) * (hasOwnFile ? 1.5 : 1)) / Math.sqrt(words.length);
    const evidence = {
      path,
      start_line: Math.min(start_line, doc.start_line),
      end_line: Math.max(start_line, doc.start_line),
    };
    const term =
      language === "Go" && NEEDS_PACKAGE.test(name) ? `${getFileName(getFolder(path))}.${name}` : name;
    return [{ name, term, summary: doc.summary, prominence, standsAlone, evidence }];
  });
}

/** "The request class" says nothing that `Request` doesn't. */
function explains(summary: string, name: string): boolean {
  const known = [...splitWords(name), ...splitWords(name.toLowerCase())];
  return (
    splitWords(summary.toLowerCase()).filter((word) => !known.includes(word) && !FILLER.test(word)).length >=
    2
  );
}
