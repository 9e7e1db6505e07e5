import type { Architecture, Glossary, Statement } from "@gromit/fact";
import {
  describeCommand,
  describeModule,
  describeStatement,
  describeTerm,
} from "@gromit/fact/internal/plain";
import { codeList, inlineText, isWithin } from "@gromit/text/internal";
import type { Candidate, Item } from "../budget/candidate.js";
import type { ProjectView, RunnableCommand } from "../contract.js";

const RISKS = { files: 5, most: 5 };

export function statementItem(statement: Statement): Item {
  return { label: statement.fact_id, text: describeStatement(statement), facts: [statement] };
}

export function moduleItem(module: Architecture["modules"][number], architecture: Architecture): Item {
  const dependencies = architecture.dependencies.filter(({ from }) => from === module.path);
  return { label: module.path, text: describeModule(module, architecture), facts: [module, ...dependencies] };
}

export function termItem(term: Glossary["terms"][number]): Item {
  return { label: term.term, text: describeTerm(term), facts: [term] };
}

export function commandItem(view: ProjectView, command: RunnableCommand, role?: string): Item {
  const { run, fact_id, category, skips } = command;
  const sentences = [
    describeCommand(command, role),
    skips && `Its runner is set to leave out ${codeList(skips, 3)}`,
    describeLastRun(view, command),
  ];
  return {
    label: run,
    text: sentences.filter(Boolean).join(". "),
    facts: fact_id ? [{ fact_id, category }] : [],
  };
}

function describeLastRun(view: ProjectView, command: RunnableCommand): string | undefined {
  const seen = view.lastRunOf?.(command);
  if (!seen) return undefined;
  const outcome = seen.outcome === "passed" ? "passed" : "failed to start";
  const commit = seen.git_sha ? `at ${seen.git_sha.slice(0, 7)}` : "before the first commit";
  return `${seen.isSameCommand ? "It" : "With other tests, it"} ${outcome} for ${inlineText(seen.by)} ${commit}`;
}

/** Risks, invariants and other facts that cite one of the files or apply to it, those of the best files first. */
export function risksSection({ risks, architecture }: ProjectView, files: readonly string[]): Candidate {
  const about = (statements: readonly Statement[]) =>
    statements
      .map((statement) => ({
        ...statementItem(statement),
        concerns: files.filter((file) => statement.paths.some((path) => isWithin(file, path))),
      }))
      .filter(({ concerns }) => concerns.length > 0);
  const ranks = new Map(files.map((file, at) => [file, at]));
  const rank = ({ concerns }: Item) => ranks.get(concerns?.[0] ?? "") ?? -1;
  // A rule binds any file that is touched, but a risk matters only where the work is likely to be.
  const likely = about(risks.risks)
    .filter((item) => rank(item) < RISKS.files)
    .sort((left, right) => rank(left) - rank(right))
    .slice(0, RISKS.most);
  const items = [...about(risks.invariants), ...likely, ...about(architecture.notes)];
  return { name: "risks", tier: "extra", items: items.sort((left, right) => rank(left) - rank(right)) };
}
