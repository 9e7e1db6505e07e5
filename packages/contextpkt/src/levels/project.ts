import type { Candidate } from "../budget/candidate.js";
import type { ProjectView } from "../contract.js";
import { commandItem, moduleItem, statementItem, termItem } from "../sections/knowledge.js";
import { gapItem, ruleItem } from "../sections/rules.js";

const MAX_OTHER_COMMANDS = 8;

export function selectForProject(view: ProjectView): Candidate[] {
  const { architecture, rules, doctrineGaps = [], glossary, validation } = view;
  const modules = architecture.modules.filter(({ role }) => role === "source");
  const largestFirst = modules.toSorted((left, right) => right.files - left.files);
  const declared = validation.commands.filter(({ category }) => category === "declared");
  const leads = validation.commands.filter((command) => command.primary || declared.includes(command));
  const others = validation.commands.filter(
    ({ run, cwd, default: isGuess }) =>
      !isGuess && cwd === "." && !leads.some((lead) => lead.run === run && lead.cwd === cwd),
  );
  const commands = [
    ...leads.map((command) => commandItem(view, command)),
    ...others
      .slice(0, MAX_OTHER_COMMANDS)
      .map((command) => commandItem(view, command, `also ${command.kind}`)),
  ];

  return [
    {
      name: "architecture",
      tier: "main",
      items: [
        ...architecture.overview.map(statementItem),
        ...largestFirst.map((module) => ({
          ...moduleItem(module, architecture),
          position: 1 + modules.indexOf(module),
        })),
        ...[...architecture.components, ...architecture.notes].map((each) => ({
          ...statementItem(each),
          position: 1 + modules.length,
        })),
      ],
    },
    {
      name: "doctrine",
      tier: "core",
      items: [...rules.map((rule) => ruleItem(rule)), ...doctrineGaps.map((gap) => gapItem(gap))],
    },
    { name: "glossary", tier: "extra", items: glossary.terms.map(termItem) },
    { name: "validation", tier: "core", items: commands },
  ];
}
