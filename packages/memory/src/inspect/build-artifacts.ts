import {
  type Artifacts,
  type Command,
  dataOf,
  type Fact,
  type FactData,
  type Sourced,
  type SourceFile,
  type Statement,
  strongestPerSubject,
} from "@gromit/fact";
import type { Commit } from "@gromit/repo";
import { compareText } from "@gromit/text";

const KIND_ORDER = ["test", "lint", "build"];
/** Kinds with a place of their own. Any other becomes a note. */
const PLACED =
  "purpose language toolchain package directory module dependency component command term risk invariant".split(
    " ",
  );
/** For a command that is stated twice, as when CI calls a script. */
const CONFIRMED_BONUS = 4;

/** Arranges facts into the five artifacts. Where two say the same, the one of higher authority stays. */
export function buildArtifacts(
  facts: readonly Fact[],
  files: readonly SourceFile[],
  history: readonly Commit[],
): Artifacts {
  const statements = (kind: string) => facts.filter((fact) => fact.kind === kind).map(toStatement);
  const entries = <Kind extends keyof FactData>(kind: Kind) =>
    facts.flatMap((fact) => {
      const data = dataOf(fact, kind);
      return data ? [{ ...data, ...toStatement(fact) }] : [];
    });
  const modified = new Map<string, string>();
  for (const { date, paths } of history)
    for (const path of paths) if (!modified.has(path)) modified.set(path, date);

  return {
    architecture: {
      overview: [
        ...strongestPerSubject(statements("purpose"), () => ""),
        ...statements("language"),
        ...statements("toolchain"),
      ],
      modules: strongestPerSubject(entries("module"), ({ path }) => path),
      dependencies: entries("dependency"),
      components: entries("component"),
      notes: facts.filter(({ kind }) => !PLACED.includes(kind)).map(toStatement),
    },
    sourcemap: {
      directories: entries("directory"),
      entries: files.map((file) => ({ ...file, modified: modified.get(file.path) ?? null })),
    },
    validation: { commands: rankCommands(entries("command")) },
    glossary: { terms: strongestPerSubject(entries("term"), ({ term }) => term.toLowerCase()) },
    risks: { risks: statements("risk"), invariants: statements("invariant") },
  };
}

function toStatement({ id, category, source, content, evidence }: Fact): Statement {
  return {
    fact_id: id,
    category,
    source,
    summary: content,
    paths: [...new Set(evidence.map(({ path }) => path))],
  };
}

/** Each command once, best first. The primary of a kind is the best that rewrites nothing, at the root if there is one. */
function rankCommands(stated: readonly (FactData["command"] & Sourced)[]): Command[] {
  const unique = new Map<string, FactData["command"] & Sourced>();
  for (const command of stated.toSorted((left, right) => right.rank - left.rank)) {
    const key = `${command.cwd} ${command.run.replace(/^(npm|pnpm|yarn) run /, "$1 ")}`;
    const first = unique.get(key);
    const bonus = command.default ? 0 : CONFIRMED_BONUS;
    unique.set(
      key,
      first
        ? {
            ...first,
            narrow: first.narrow ?? command.narrow,
            rank: Math.max(first.rank, command.rank + bonus, first.rank + bonus / 4),
          }
        : command,
    );
  }

  const depthOf = ({ cwd }: { cwd: string }) => (cwd === "." ? 0 : cwd.split("/").length);
  const ordered = [...unique.values()].sort(
    (left, right) =>
      KIND_ORDER.indexOf(left.kind) - KIND_ORDER.indexOf(right.kind) ||
      Number(left.rewrites ?? false) - Number(right.rewrites ?? false) ||
      depthOf(left) - depthOf(right) ||
      right.rank - left.rank ||
      compareText(left.cwd, right.cwd),
  );
  return ordered.map((command, at) => ({
    ...command,
    primary: ordered[at - 1]?.kind !== command.kind && !command.rewrites,
  }));
}
