import { getFileName, memoize } from "@gromit/text/internal";
import type { Corpus } from "../store/corpus.js";
import { isInBuildFolder, listSourcePaths } from "./compiled-paths.js";

/** A name shared by more files than this points at none of them. */
export const MAX_NAMESAKES = 4;
/** Folders that an installed package's paths lack. */
const SOURCE_ROOTS = ["src", "lib"];
/** No module is nested deeper. */
const MAX_MODULE_DEPTH = 50;

/** The files of one name, by each way that their paths end: `c.py`, `b/c.py` and `a/b/c.py`. */
type Namesakes = ReadonlyMap<string, readonly number[]>;

interface Locator {
  groupByPath(name: string): Namesakes;
  /** Without extensions and `src` folders. */
  groupByModule(name: string): Namesakes;
  findFiles(path: string): readonly number[];
}

/** A long log names thousands of paths, and thousands of files may be called `index.ts`. */
const locators = new WeakMap<Corpus, Locator>();

function getLocator(corpus: Corpus): Locator {
  const getPath = (file: number) => corpus.files[file]?.path ?? "";
  const getModule = (file: number) => `/${getPath(file)}`.replace(/\.\w+$|\/src(?=\/)/g, "");
  const locator = locators.get(corpus) ?? {
    groupByPath: memoize((name: string) => groupByEnding(corpus.filesNamed(name), getPath)),
    groupByModule: memoize((name: string) => groupByEnding(corpus.filesNamed(name), getModule)),
    findFiles: memoize((path: string) => findLikestFiles(corpus, path)),
  };
  locators.set(corpus, locator);
  return locator;
}

/** The files whose path ends most like this one, which may be absolute, from an installed copy, or compiled. */
export function findFilesByPath(corpus: Corpus, path: string): readonly number[] {
  return getLocator(corpus).findFiles(path);
}

function findLikestFiles(corpus: Corpus, path: string): readonly number[] {
  const written = findFilesByEnding(corpus, path);
  const isWritten = written.some((file) => corpus.files[file]?.role !== "generated");
  if (isWritten && !isInBuildFolder(path)) return written;

  // A library's `dist/index.js` isn't ours, unless its package's folder matches too.
  const least = path.includes("node_modules/") ? 3 : 1;
  let best = { files: written, length: isWritten ? measureEnding(corpus, path) : least - 1 };
  for (const source of listSourcePaths(path)) {
    const length = measureEnding(corpus, source);
    const files = length > best.length ? findFilesByEnding(corpus, source) : [];
    const isOnlyNamesake = length === 1 && !isInBuildFolder(path) && source.includes("/");
    if (files.length > 0 && !isOnlyNamesake) best = { files, length };
  }
  return best.files;
}

/** How many of a path's last names some file shares. */
function measureEnding(corpus: Corpus, path: string): number {
  const ending = findLongestEnding(corpus, path);
  return ending === undefined ? 0 : ending.split("/").length;
}

/** The most of a path's last names that some file shares. */
export function findLongestEnding(corpus: Corpus, path: string): string | undefined {
  const byPathEnding = getLocator(corpus).groupByPath(getFileName(path));
  let longest: string | undefined;
  for (const ending of listEndings(path)) {
    if (!byPathEnding.has(ending)) break;
    longest = ending;
  }
  return longest;
}

function findFilesByEnding(corpus: Corpus, path: string): readonly number[] {
  const name = getFileName(path);
  const byPathEnding = getLocator(corpus).groupByPath(name);
  const longest = findLongestEnding(corpus, path) ?? name;

  const alike = byPathEnding.get(longest) ?? [];
  const exact = alike.length > 0 ? corpus.fileAt(longest) : -1;
  if (exact !== -1) return [exact];
  // Another package's `utils.py` isn't ours, unless ours is at the top of the source.
  const sharesOnlyName = longest === name && path !== name;
  const groups = sharesOnlyName
    ? SOURCE_ROOTS.map((root) => byPathEnding.get(`${root}/${name}`) ?? [])
    : [alike];
  const count = groups.reduce((sum, { length }) => sum + length, 0);
  return count > MAX_NAMESAKES ? [] : groups.flat().sort((left, right) => left - right);
}

/** The file for the longest start of a chain such as `db.models.fields.Field`. */
export function findFilesByModule(corpus: Corpus, chain: readonly string[]): readonly number[] {
  for (let length = Math.min(chain.length, MAX_MODULE_DEPTH); length >= 2; length--) {
    const byModuleEnding = getLocator(corpus).groupByModule(chain[length - 1] ?? "");
    const files = byModuleEnding.get(chain.slice(0, length).join("/"));
    if (files) return files;
  }
  return [];
}

function groupByEnding(files: readonly number[], getPath: (file: number) => string): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const file of files) {
    for (const ending of listEndings(getPath(file))) {
      const group = groups.get(ending) ?? [];
      group.push(file);
      groups.set(ending, group);
    }
  }
  return groups;
}

/** Shortest first. */
function* listEndings(path: string): Generator<string> {
  let ending: string | undefined;
  for (const part of path.split("/").reverse()) {
    ending = ending === undefined ? part : `${part}/${ending}`;
    yield ending;
  }
}
