import { scopeOf } from "@gromit/extract";
import {
  type Artifacts,
  dataOf,
  type Fact,
  type FactData,
  type SourceFile,
  type Statement,
  strongestPerSubject,
} from "@gromit/fact";
import type { Commit } from "@gromit/repo";
import { isWithin } from "@gromit/text";
import { rankCommands } from "./rank-commands.js";

/** Kinds with a place of their own. Any other becomes a note. */
const PLACED =
  "purpose language toolchain package directory module dependency component command term risk invariant".split(
    " ",
  );

/** Arranges facts into the five artifacts. Where two say the same, the one of higher authority stays. */
export function buildArtifacts(
  facts: readonly Fact[],
  files: readonly SourceFile[],
  history: readonly Commit[],
): Artifacts {
  const statements = (kind: string) =>
    facts.filter((fact) => fact.kind === kind).map((fact) => toStatement(fact, files));
  const entries = <Kind extends keyof FactData>(kind: Kind) =>
    facts.flatMap((fact) => {
      const data = dataOf(fact, kind);
      return data ? [{ ...data, ...toStatement(fact, files) }] : [];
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
      notes: facts
        .filter(({ kind }) => !PLACED.includes(kind))
        // A guide has room for few notes, and what each module is for says most.
        .sort((left, right) => Number(right.kind === "summary") - Number(left.kind === "summary"))
        .map((fact) => toStatement(fact, files)),
    },
    sourcemap: {
      directories: entries("directory"),
      entries: files.map((file) => ({ ...file, modified: modified.get(file.path) ?? null })),
    },
    validation: {
      commands: rankCommands(
        entries("command").filter(({ cwd }) => cwd === "." || files.some(({ path }) => isWithin(path, cwd))),
        entries("language")[0]?.name,
      ),
    },
    glossary: { terms: strongestPerSubject(entries("term"), ({ term }) => term.toLowerCase()) },
    risks: { risks: statements("risk"), invariants: statements("invariant") },
  };
}

function toStatement(fact: Fact, files: readonly SourceFile[]): Statement {
  const { id, category, source, content, evidence } = fact;
  // A model's claim is checked only against what it cites.
  const scope = category === "inferred" ? [] : scopeOf(fact, files);
  return {
    fact_id: id,
    category,
    source,
    summary: content,
    paths: [...new Set([...evidence.map(({ path }) => path), ...scope])],
  };
}
