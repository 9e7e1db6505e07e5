// The uses in schemas, stylesheets and templates, which are matched by name and kind.

import type { FormatUse } from "@gromit/fact/internal";
import { commonFolder, getDepth, indexBy } from "@gromit/text/internal";
import type { BindableCode } from "../binding/code.js";
import { collect } from "../binding/values.js";
import type { Subject, SubjectFinder } from "./subjects.js";

export interface MatchedUse extends FormatUse {
  readonly path: string;
  /** The definitions that it may mean. None if it is a library's, or is broken. */
  readonly meanings: readonly Subject[];
  readonly isCertain: boolean;
}

type Match = Pick<MatchedUse, "meanings" | "isCertain">;

export type FormatMatcher = ReturnType<typeof createFormatMatcher>;

/** A Blade template also has PHP's definitions, which are bound. */
export function isFormatSubject(code: BindableCode, { path, declared }: Subject): boolean {
  return !declared && code.findFormat(path) !== undefined;
}

export function isDetail(code: BindableCode, subject: Subject): boolean {
  return !subject.declared && code.findFormat(subject.path)?.isDetail(subject) === true;
}

export function createFormatMatcher(code: BindableCode, subjects: SubjectFinder) {
  const usesByPath = new Map<string, Map<string, FormatUse[]>>();

  async function readUses(path: string, name: string): Promise<readonly FormatUse[]> {
    const byName =
      usesByPath.get(path) ??
      indexBy(code.findFormat(path)?.readUses((await code.readText(path)) ?? "") ?? [], (use) => [use.name]);
    usesByPath.set(path, byName);
    return byName.get(name) ?? [];
  }

  /** Every use of a name in the format of the file `home`, in order of path. */
  async function listUses(home: string, name: string): Promise<MatchedUse[]> {
    const format = code.findFormat(home);
    const paths = code.listFilesWithWord(name).filter((path) => code.findFormat(path) === format);
    const definers = paths.filter((path) => subjects.isOutlined(path, name));
    const definitions = await collect(definers, (path) => subjects.findNamed(path, name));
    const byPath = indexBy(definitions, ({ path }) => [path]);

    return collect(paths, async (path) => {
      const own = new Set(byPath.get(path)?.map(({ kind, start_line }) => `${kind} ${start_line}`));
      const isDefining = ({ places, targetKinds, line }: FormatUse) =>
        places.includes("file") && targetKinds.some((kind) => own.has(`${kind} ${line}`));
      // Most of a file's uses of one name ask the same question.
      const matches = new Map<string, Match>();
      return (await readUses(path, name))
        .filter((use) => !isDefining(use))
        .map((use) => {
          const key = `${use.owner} ${use.targetKinds} ${use.places} ${use.isGuess}`;
          const match = matches.get(key) ?? matchUse(code, { path, use }, byPath);
          matches.set(key, match);
          return { ...use, ...match, path };
        });
    });
  }

  return { listUses };
}

function matchUse(
  code: BindableCode,
  { path, use }: { path: string; use: FormatUse },
  definitionsByPath: ReadonlyMap<string, readonly Subject[]>,
): Match {
  const fits = ({ kind, owner }: Subject) =>
    use.targetKinds.includes(kind) && (use.owner === undefined || use.owner === owner);
  const findIn = (paths: Iterable<string>) =>
    [...paths].flatMap((each) => definitionsByPath.get(each)?.filter(fits) ?? []);

  for (const place of use.places) {
    const groups =
      place === "imports" ? walkImports(code, path) : [place === "file" ? [path] : definitionsByPath.keys()];
    for (const group of groups) {
      const found = findIn(group);
      if (found.length === 0) continue;
      const meanings = place === "nearest" ? keepNearest(path, found) : found;
      return { meanings, isCertain: found.length === 1 && !use.isGuess };
    }
  }
  return { meanings: [], isCertain: false };
}

/** What a file imports, then what those import, and so on. */
export function* walkImports(code: BindableCode, path: string): Generator<string[]> {
  const seen = new Set([path]);
  for (let level = [path]; level.length > 0; ) {
    level = [...new Set(level.flatMap((each) => code.importsOf(each)))].filter((each) => !seen.has(each));
    for (const each of level) seen.add(each);
    yield level;
  }
}

function keepNearest(from: string, found: readonly Subject[]): Subject[] {
  const depths = found.map(({ path }) => getDepth(commonFolder([from, path])));
  const deepest = depths.reduce((left, right) => Math.max(left, right));
  return found.filter((_, at) => depths[at] === deepest);
}
