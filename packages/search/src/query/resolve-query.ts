import { findFilesByPath } from "../match/locate.js";
import { findCorrections } from "../match/near-names.js";
import { completePaths } from "../match/whole-paths.js";
import { findDefiners } from "../signals/words.js";
import type { Corpus } from "../store/corpus.js";
import { parseQuery, type Query } from "./parse-query.js";
import { NAME } from "./references.js";

/** Parses a query, and settles what only the files can tell: what a slip stands for, and where each path starts. */
export function resolveQuery(corpus: Corpus, text: string): Query {
  const typed = parseQuery(text);
  const corrections = findCorrections(corpus, typed);
  const query =
    corrections.size > 0 ? parseQuery(text.replace(NAME, (word) => corrections.get(word) ?? word)) : typed;

  const mentions = completePaths(corpus, query.paths);
  const paths = new Map(mentions.map((mention) => [`${mention.line} ${mention.path}`, mention])).values();
  const bareNames = query.bareFileNames.filter((name) => isFileName(corpus, name));
  const named = { ...query, paths: [...paths, ...bareNames.map((path) => ({ path, line: 0 }))] };
  return {
    ...named,
    frames: completePaths(corpus, query.frames),
    role: (bareNames.length > 0 && findNamedRole(corpus, named)) || query.role,
    corrections,
  };
}

/** `build` in backticks more likely means the function, where there is one, than the script. */
function isFileName(corpus: Corpus, name: string): boolean {
  const files = findFilesByPath(corpus, name);
  const isRival = (file: number) => corpus.files[file]?.role === "source" && !files.includes(file);
  return files.length > 0 && !findDefiners(corpus, name).some(isRival);
}

/** A short task about the Gemfile asks for a file of its kind, unless it names other kinds too. */
function findNamedRole(corpus: Corpus, { isShort, isOutput, paths, role }: Query): Query["role"] | undefined {
  if (!isShort || isOutput || (role !== "source" && role !== "config")) return undefined;
  const files = paths.flatMap(({ path }) => findFilesByPath(corpus, path));
  const roles = new Set(files.map((file) => corpus.files[file]?.role));
  return roles.size === 1 ? [...roles][0] : undefined;
}
