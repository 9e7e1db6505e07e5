import {
  type Architecture,
  describeCommand,
  describeModule,
  describeStatement,
  describeTerm,
  type Glossary,
  type Statement,
} from "@gromit/fact";
import { isWithin } from "@gromit/text";
import type { Candidate, Item } from "../budget/candidate.js";
import type { ProjectView } from "../contract.js";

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

export function commandItem(command: ReturnType<ProjectView["commandsFor"]>[number], role?: string): Item {
  return { label: command.run, text: describeCommand(command, role), facts: [command] };
}

/** Risks, invariants and notes whose evidence names one of the files. */
export function risksSection({ risks, architecture }: ProjectView, files: readonly string[]): Candidate {
  const statements = [...risks.invariants, ...risks.risks, ...architecture.notes];
  const items = files.flatMap((file) =>
    statements.filter(({ paths }) => paths.some((path) => isWithin(file, path))),
  );
  return {
    name: "risks",
    tier: "extra",
    items: [...new Set(items)].map((statement) => ({
      ...statementItem(statement),
      concerns: statement.paths,
    })),
  };
}
