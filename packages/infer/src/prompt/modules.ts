import { type Fact, getFactData, type SourceFile } from "@gromit/fact/internal";
import { compareText, foldersAbove } from "@gromit/text/internal";

/** The others count files or name commands, which would change every prompt and tell a model little. */
const TELLING = ["module", "dependency", "component", "term", "invariant", "risk"];

export interface Part {
  readonly path: string;
  /** Its source files, those that say most about it first. */
  readonly files: readonly string[];
  readonly facts: readonly Fact[];
}

/** One part for each module of source code. Code outside them all goes with the root. */
export function splitIntoParts(observed: readonly Fact[], files?: readonly SourceFile[]): Part[] {
  const modules = new Map(
    observed.flatMap((fact) => getFactData(fact, "module") ?? []).map((module) => [module.path, module]),
  );
  const findOwner = (path: string) => foldersAbove(path).find((folder) => modules.has(folder)) ?? ".";
  const sources = files
    ? files
        .filter(({ role, skipped, lines }) => role === "source" && !skipped && lines > 0)
        .toSorted((left, right) => right.lines - left.lines || compareText(left.path, right.path))
        .map(({ path }) => path)
    : observed.flatMap(({ evidence }) => evidence.map(({ path }) => path));

  const owned = new Map<string, Set<string>>();
  for (const path of sources) owned.set(findOwner(path), (owned.get(findOwner(path)) ?? new Set()).add(path));
  const purpose = observed.filter(({ kind }) => kind === "purpose");
  const findHomeModule = (fact: Fact) =>
    getFactData(fact, "module")?.path ?? findOwner(fact.evidence[0]?.path ?? "");
  const telling = TELLING.flatMap((kind) => observed.filter((fact) => fact.kind === kind));

  return [...owned]
    .filter(([path]) => (modules.get(path)?.role ?? "source") === "source")
    .sort(([left], [right]) => compareText(left, right))
    .map(([path, own]) => ({
      path,
      files: [...new Set([...(modules.get(path)?.key_files ?? []).filter((key) => own.has(key)), ...own])],
      facts: [...purpose, ...telling.filter((fact) => findHomeModule(fact) === path)],
    }));
}
