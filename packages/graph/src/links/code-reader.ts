import { indexBy } from "@gromit/text/internal";
import type { LinkedCode } from "../contract/links.js";
import { getStem } from "./paths.js";
import { createSource, type Source } from "./source/source.js";

/** The code, as one query sees it: no file is read or scanned twice. */
export interface CodeReader extends Omit<LinkedCode, "listFilesWithWord"> {
  /** A file that can't be read is empty. */
  readSource(path: string): Promise<Source>;
  /** By the name before its first dot, so "show" finds `show.html.erb`. */
  listFilesWithStem(stem: string): readonly string[];

  /** At least the files that hold every word of these texts. */
  listFilesWithAll(...texts: string[]): readonly string[];
  /** At least the files that hold every word of one of these texts. */
  listFilesWithAny(names: readonly string[]): readonly string[];
}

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
    findFormat: (path) => code.findFormat?.(path),
    importsOf: (path) => code.importsOf(path),
    importersOf: (path) => code.importersOf(path),
    definitionsOf: remember((path) => code.definitionsOf(path)),
    readText,
    readSource: remember(async (path) => createSource(path, (await readText(path)) ?? "")),
    listFilesWithStem: (stem) => findByStem(code.paths, stem),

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
const stemIndexes = new WeakMap<readonly string[], Map<string, string[]>>();

function findByStem(paths: readonly string[], stem: string): readonly string[] {
  const index = stemIndexes.get(paths) ?? indexBy(paths, (path) => [getStem(path)]);
  stemIndexes.set(paths, index);
  return index.get(stem) ?? [];
}
