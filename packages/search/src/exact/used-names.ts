// An environment variable, a setting or a field is used in code, and no outline defines it.
import type { NamedDefinition } from "@gromit/fact/contract";
import { findDefinitionAt } from "@gromit/text/internal";
import type { IndexView } from "../contract.js";
import { findFilesWithWord } from "../match/files-with-word.js";
import { findDefinedName, listDefiners } from "../match/named-code.js";
import type { RankingContext } from "../rank/ranking-context.js";
import type { ExactSources, ScoredLine } from "./holders.js";
import { isImported } from "./named-texts.js";
import { isComment } from "./source-lines.js";

/** Unlike `GitHub` or `iOS`, which are words. */
const ONLY_CODE = /[A-Za-z\d]_[A-Za-z\d]|^[a-z]{2}[a-z\d]{0,60}[A-Z][a-z]/;
const MAX_FILES_READ = 8;
/** A name on more lines is a part of the code's vocabulary, and the ranker does better with it. */
const MAX_LINES = 6;
const CONSTANT = /^_?[A-Z][A-Z\d_]+$/;
/** A longer one is a table, of which the variable gives one entry. */
const MAX_LINES_OF_CONSTANT = 6;

/** The few lines that have a name of the query which nothing defines. */
export async function findLinesOfName(sources: ExactSources, name: string): Promise<ScoredLine[]> {
  const { context, isSearched, readLines } = sources;
  if (!ONLY_CODE.test(name) || listDefiners(context, findDefinedName(context, name)).length > 0) return [];
  // For `Cart.is_empty`, the type matters as much as the lines that set its field.
  const isMember = context.query.chains.some(
    (chain) => chain.at(-1) === name && /^[A-Z][a-z]/.test(chain.at(-2) ?? ""),
  );
  if (isMember) return [];
  const files = findFilesWithWord(context.corpus, name).filter(
    (file) => isSearched(file) && context.isInside(file),
  );
  if (files.length > MAX_FILES_READ) return [];

  const written = new RegExp(String.raw`\b${name}\b`);
  const found: ScoredLine[] = [];
  for (const file of files) {
    const lines = await readLines(file);
    for (const [at, line] of lines.entries()) {
      if (!written.test(line) || isComment(line)) continue;
      // A library's name, such as `io_uring`, stands for all that is done with it.
      if (isImported(lines, at)) return [];
      found.push({ file, line: at + 1, text: name, score: 1 });
    }
  }
  return found.length > MAX_LINES ? [] : found;
}

/** A variable such as `SHOP_MAX_ITEMS` is read into a constant, and the rest of the code uses that. */
export function findReadingConstants(
  { corpus, exactGroups }: RankingContext,
  definitionsOf: IndexView["definitionsOf"],
): NamedDefinition[] {
  return exactGroups.flat().flatMap(({ kind, path, line }) => {
    const around = kind === "name" && findDefinitionAt(definitionsOf?.(path) ?? [], line);
    if (
      !around ||
      !CONSTANT.test(around.name) ||
      around.end_line - around.start_line >= MAX_LINES_OF_CONSTANT
    )
      return [];
    return [{ path, name: around.name, holders: findFilesWithWord(corpus, around.name).length }];
  });
}
