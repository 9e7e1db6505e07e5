import type { Candidate } from "../budget/candidate.js";
import type { ProjectView } from "../contract.js";
import { commandItem, moduleItem, statementItem } from "../sections/knowledge.js";
import { ruleItem } from "../sections/rules.js";

const MAX_MODULES = 8;
const MORE = "`gromit guide` has the rest.";

/** For "what does this repo do?": what the project is, its largest modules, its checks and its general rules. */
export function selectForOverview(view: ProjectView): Candidate[] {
  const { architecture, validation, rules } = view;
  const modules = architecture.modules.filter(({ role }) => role === "source");
  const largest = modules.toSorted((left, right) => right.files - left.files).slice(0, MAX_MODULES);
  const commands = validation.commands.filter(({ primary }) => primary);
  const generalRules = rules.filter(({ scope }) => scope.length === 0);
  return [
    {
      name: "architecture",
      tier: "main",
      items: [
        ...architecture.overview.map(statementItem),
        ...largest.map((module) => ({
          ...moduleItem(module, architecture),
          position: 1 + modules.indexOf(module),
        })),
        { label: "the full guide", text: MORE, position: 1 + modules.length },
      ],
    },
    { name: "doctrine", tier: "core", items: generalRules.map((rule) => ruleItem(rule)) },
    { name: "validation", tier: "core", items: commands.map((command) => commandItem(view, command)) },
  ];
}
