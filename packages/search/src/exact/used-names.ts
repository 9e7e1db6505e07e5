// An environment variable, a setting or a field is used in code, and no outline defines it.
import { findFilesWithWord } from "../match/files-with-word.js";
import { findDefinedName, listDefiners } from "../match/named-code.js";
import type { ExactSources, ScoredLine } from "./holders.js";
import { isComment } from "./source-lines.js";

/** Unlike `GitHub` or `iOS`, which are words. */
const ONLY_CODE = /^\w*[A-Za-z\d]_[A-Za-z\d]\w*$|^[a-z]{2}[a-z\d]*[A-Z][a-z]\w*$/;
const MAX_FILES_READ = 8;
/** A name on more lines is a part of the code's vocabulary, and the ranker does better with it. */
const MAX_LINES = 6;

/** The few lines that have a name of the query which nothing defines. */
export async function findLinesOfName(sources: ExactSources, name: string): Promise<ScoredLine[]> {
  const { context, isSearched, readLines } = sources;
  if (!ONLY_CODE.test(name) || listDefiners(context, findDefinedName(context, name)).length > 0) return [];
  const files = findFilesWithWord(context.corpus, name).filter(
    (file) => isSearched(file) && context.isInside(file),
  );
  if (files.length > MAX_FILES_READ) return [];

  const written = new RegExp(String.raw`\b${name}\b`);
  const found: ScoredLine[] = [];
  for (const file of files) {
    for (const [at, line] of (await readLines(file)).entries())
      if (written.test(line) && !isComment(line)) found.push({ file, line: at + 1, text: name, score: 1 });
  }
  return found.length > MAX_LINES ? [] : found;
}
