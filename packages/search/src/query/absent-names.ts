import type { IndexView } from "../contract.js";
import type { Corpus } from "../store/corpus.js";
import { splitWord } from "../terms/terms.js";
import type { Query } from "./parse-query.js";

const MAX_NAMES = 4;
/** Above that of a word which starts a sentence. */
const MIN_SURENESS = 0.5;
const MIN_LENGTH = 3;
const MAX_SPLIT_LENGTH = 20;
/** If more files than this might have a name, it isn't called absent. */
const MAX_FILES_READ = 100;

/** The names in a short task that no file has, in its text or its path. */
export async function findAbsentNames(
  corpus: Corpus,
  { isShort, isOutput, addition, codeNames, names }: Query,
  { readText }: Pick<IndexView, "readText">,
): Promise<string[]> {
  if (!isShort || isOutput) return [];
  const capitalised = [...names].flatMap(([name, sure]) =>
    sure > MIN_SURENESS && /^[A-Z][a-z]/.test(name) ? name : [],
  );
  const absent: string[] = [];
  for (const name of new Set([...(addition?.words ?? []), ...codeNames, ...capitalised])) {
    if (name.length >= MIN_LENGTH && (await isAbsent(corpus, name, readText))) absent.push(name);
  }
  // That a repository lacks an ordinary word is only worth saying of what is to be added, or beside a name.
  const isName = (word: string) =>
    /[A-Z]/.test(word) || codeNames.includes(word) || word === addition?.words[0];
  return absent.some(isName) ? absent.slice(0, MAX_NAMES) : [];
}

async function isAbsent(corpus: Corpus, name: string, readText: IndexView["readText"]): Promise<boolean> {
  const { parts, whole } = splitWord(name);
  if (parts.length === 0) return false;
  if (listHoldersOfAll(corpus, [whole ?? parts[0] ?? ""]).length > 0) return false;

  // Terms can't tell whether parts stand together, as those of `Paypal` do in `myPayPalClient`.
  const splits = whole ? [parts] : listSplits(name);
  const holders = new Set(splits.flatMap((terms) => listHoldersOfAll(corpus, terms)));
  if (holders.size > 0 && (!readText || holders.size > MAX_FILES_READ)) return false;
  const spelling = matchSpellings(name);
  for (const file of holders) {
    const path = corpus.files[file]?.path ?? "";
    if (spelling.test(path) || spelling.test((await readText?.(path)) ?? "")) return false;
  }
  return true;
}

/** The terms of each way to read a word as two. */
function listSplits(word: string): string[][] {
  return [...word.slice(0, MAX_SPLIT_LENGTH)]
    .map((_, at) => splitWord(`${word.slice(0, at)}_${word.slice(at)}`).parts)
    .filter((terms) => terms.length === 2);
}

function listHoldersOfAll(corpus: Corpus, terms: readonly string[]): number[] {
  const [first = new Set<number>(), ...others] = terms.map((term) => {
    const holders = new Set<number>();
    corpus.visitPaths(term, (file) => holders.add(file));
    for (const file of corpus.listFilesWith(term)) holders.add(file);
    return holders;
  });
  return [...first].filter((file) => others.every((holders) => holders.has(file)));
}

/** In any letter case, with or without marks between its parts. */
function matchSpellings(name: string): RegExp {
  const parts = name.replace(/([a-z\d])([A-Z])/g, "$1_$2").split(/[^A-Za-z\d]+/);
  return new RegExp(parts.join("[-_ ]?"), "i");
}
