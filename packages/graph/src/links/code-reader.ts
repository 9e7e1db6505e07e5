import { indexBy, nameOf } from "@gromit/text/internal";
import type { LinkedCode } from "../contract/links.js";
import { getExtension } from "./paths.js";
import { createSource, type Source } from "./source/source.js";

/** The code, as one query sees it: no file is read or scanned twice. */
export interface CodeReader extends Omit<LinkedCode, "listFilesWithWord"> {
  /** A file that can't be read is empty. */
  readSource(path: string): Promise<Source>;
  /** By the name before its first dot, so "show" finds `show.html.erb`. */
  listFilesWithStem(stem: string): readonly string[];
  listFilesWithExtension(extension: string): readonly string[];
  /** At least the files that hold every word of these texts. */
  listFilesWithAll(...texts: string[]): readonly string[];
  /** At least the files that hold one of these names. */
  listFilesWithAny(names: readonly string[]): readonly string[];
}

type PathIndex = (paths: readonly string[], key: string) => readonly string[];

const findByStem = createPathIndex((path) => nameOf(path).split(".", 1)[0] ?? "");
const findByExtension = createPathIndex(getExtension);

export function createCodeReader(code: LinkedCode): CodeReader {
  const readText = remember((path) => code.readText(path));
  const listFilesWithWord = remember((word) => new Set(code.listFilesWithWord(word)));

  function listFilesWithAll(...texts: string[]): readonly string[] {
    // A number is no identifier, so the index may not know it.
    const words = texts.flatMap((text) => text.split(/[^\p{L}\p{N}_]/u)).filter((word) => /^\D/.test(word));
    const [fewest, ...others] = words.map(listFilesWithWord).sort((left, right) => left.size - right.size);
    return fewest ? [...fewest].filter((path) => others.every((files) => files.has(path))) : code.paths;
  }

  return {
    paths: code.paths,
    has: (path) => code.has(path),
    importsOf: (path) => code.importsOf(path),
    importersOf: (path) => code.importersOf(path),
    definitionsOf: remember((path) => code.definitionsOf(path)),
    readText,
    readSource: remember(async (path) => createSource(path, (await readText(path)) ?? "")),
    listFilesWithStem: (stem) => findByStem(code.paths, stem),
    listFilesWithExtension: (extension) => findByExtension(code.paths, extension),
    listFilesWithAll,
    listFilesWithAny: (names) => [...new Set(names.flatMap((name) => listFilesWithAll(name)))],
  };
}

function remember<Value>(compute: (key: string) => Value): (key: string) => Value {
  const values = new Map<string, Value>();
  return (key) => {
    const value = values.get(key) ?? compute(key);
    values.set(key, value);
    return value;
  };
}

/** One query asks about many subjects, so the index lasts as long as the list of paths. */
function createPathIndex(getKey: (path: string) => string): PathIndex {
  const indexes = new WeakMap<readonly string[], Map<string, string[]>>();
  return (paths, key) => {
    const index = indexes.get(paths) ?? indexBy(paths, (path) => [getKey(path)]);
    indexes.set(paths, index);
    return index.get(key) ?? [];
  };
}
