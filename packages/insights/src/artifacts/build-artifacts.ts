// Arranges facts into the artifacts. Where two say the same, the one of higher authority stays.
import {
  ARTIFACTS,
  type Artifacts,
  type Command,
  type CommandData,
  type Fact,
  type FactData,
  getFactData,
  type ListedFile,
  type Sourced,
  type SourceFile,
  type Statement,
  strongestPerSubject,
} from "@gromit/fact/internal";
import type { Change } from "@gromit/graph/contract";
import { isWithin } from "@gromit/text/internal";
import { isDescription } from "@gromit/text/internal/prose";
import { listPathsInScope } from "./scope.js";

type Facts = readonly Fact[];
type Files = readonly ListedFile[];

/** Kinds with a place of their own. Any other becomes a note. */
const PLACED_KINDS = new Set([
  ...["purpose", "language", "toolchain", "package", "directory", "module", "dependency", "component"],
  ...["command", "term", "risk", "invariant"],
]);

export function buildArchitecture(facts: Facts, files: Files): Artifacts["architecture"] {
  // A manifest may hold a notice, or what a generator wrote, in place of a description.
  const purposes = listStatements("purpose", facts, files).filter(({ summary }) => isDescription(summary));
  return ARTIFACTS.architecture.schema.parse({
    overview: [
      ...strongestPerSubject(purposes, () => ""),
      ...listStatements("language", facts, files),
      ...listStatements("toolchain", facts, files),
    ],
    modules: strongestPerSubject(listEntries("module", facts, files), ({ path }) => path),
    dependencies: listEntries("dependency", facts, files),
    components: listEntries("component", facts, files),
    notes: buildNotes(facts, files),
  });
}

export function buildNotes(facts: Facts, files: Files): Statement[] {
  // A guide has room for few notes, and what each module is for says most.
  const summariesFirst = (left: Fact, right: Fact) =>
    Number(right.kind === "summary") - Number(left.kind === "summary");
  return facts
    .filter(({ kind }) => !PLACED_KINDS.has(kind))
    .sort(summariesFirst)
    .map((fact) => toStatement(fact, files));
}

export function buildDirectories(facts: Facts, files: Files): Artifacts["sourcemap"]["directories"] {
  return ARTIFACTS.sourcemap.schema.parse({
    directories: listEntries("directory", facts, files),
    entries: [],
  }).directories;
}

export function buildSourcemap(
  directories: Artifacts["sourcemap"]["directories"],
  files: readonly SourceFile[],
  history: readonly Change[],
): Artifacts["sourcemap"] {
  const modified = new Map<string, string>();
  for (const { date, paths } of history)
    for (const path of paths) if (!modified.has(path)) modified.set(path, date);
  const entries = files.map(({ path, language, role, lines, skipped }) => ({
    path,
    language,
    role,
    lines,
    modified: modified.get(path) ?? null,
    ...(skipped !== undefined && { skipped }),
  }));
  return { directories, entries };
}

interface CommandRanking {
  readonly mainLanguage: string | undefined;
  rankCommands(stated: readonly (CommandData & Sourced)[], mainLanguage: string | undefined): Command[];
}

export function buildValidation(
  facts: Facts,
  files: Files,
  { mainLanguage, rankCommands }: CommandRanking,
): Artifacts["validation"] {
  const runnable = listEntries("command", facts, files).filter(
    ({ cwd }) => cwd === "." || files.some(({ path }) => isWithin(path, cwd)),
  );
  const language = mainLanguage ?? listEntries("language", facts, files)[0]?.name;
  return ARTIFACTS.validation.schema.parse({ commands: rankCommands(runnable, language) });
}

export function buildGlossary(facts: Facts, files: Files): Artifacts["glossary"] {
  const terms = strongestPerSubject(listEntries("term", facts, files), ({ term }) => term.toLowerCase());
  return ARTIFACTS.glossary.schema.parse({ terms });
}

export function buildRisks(facts: Facts, files: Files): Artifacts["risks"] {
  return ARTIFACTS.risks.schema.parse({
    risks: listStatements("risk", facts, files),
    invariants: listStatements("invariant", facts, files),
  });
}

function listStatements(kind: string, facts: Facts, files: Files): Statement[] {
  return facts.filter((fact) => fact.kind === kind).map((fact) => toStatement(fact, files));
}

function listEntries<Kind extends keyof FactData>(kind: Kind, facts: Facts, files: Files) {
  return facts.flatMap((fact) => {
    const data = getFactData(fact, kind);
    return data ? [{ ...data, ...toStatement(fact, files) }] : [];
  });
}

function toStatement(fact: Fact, files: Files): Statement {
  const { id, category, source, content, evidence } = fact;
  // A model's claim is checked only against what it cites.
  const scope = category === "inferred" ? [] : listPathsInScope(fact, files);
  const paths = [...new Set([...evidence.map(({ path }) => path), ...scope])];
  return { summary: content, paths, fact_id: id, category, source };
}
