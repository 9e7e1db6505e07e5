import { describeCommand, describeDoctrineGap, describeRule, describeTerm } from "@gromit/fact/internal";
import type { GuideInput } from "../contract.js";
import { architectureSection } from "./architecture.js";
import type { Item, List } from "./fit.js";
import { createList, shortened, statementItem } from "./lists.js";

const KINDS = ["test", "lint", "build"] as const;
/** A longer second command is one of CI's variations on the first. */
const MAX_OTHER_LENGTH = 50;
const COMMANDS_PER_KIND = 4;

export interface Section {
  /** Cut to fit. */
  readonly lists?: readonly List[];
  /** Lines that follow the lists, and are never cut. */
  readonly fixed?: readonly string[];
}

/** The guide's sections in order. */
export const SECTIONS: Readonly<Record<string, (input: GuideInput) => Section>> = {
  "Project Overview": ({ architecture }) => ({
    lists: [createList("fact", architecture.overview.map(statementItem), { most: 10, weight: 3 })],
  }),
  Architecture: ({ architecture }) => architectureSection(architecture),
  "Source Map": ({ sourcemap }) => {
    const items = sourcemap.directories
      .filter(({ path }) => !path.startsWith("."))
      .map((folder) => ({ ...statementItem(folder), rank: folder.role === "source" ? -folder.files : 0 }));
    return { lists: [createList("folder", items, { most: 25, weight: 2 })] };
  },
  Validation: (input) => ({
    lists: [
      createList("command", commandItems(input), { most: KINDS.length * COMMANDS_PER_KIND, weight: 5 }),
    ],
  }),
  "Risky Areas": ({ risks }) => ({
    lists: [createList("risk", risks.risks.map(statementItem), { most: 15, weight: 5 })],
  }),
  Invariants: ({ risks }) => ({
    lists: [createList("invariant", risks.invariants.map(statementItem), { most: 15, weight: 6 })],
  }),
  Glossary: ({ glossary }) => {
    const items = glossary.terms.map((term) => ({
      text: describeTerm({ ...term, definition: shortened(term.definition) }),
    }));
    return { lists: [createList("term", items, { most: 15, weight: 5 })] };
  },
  Doctrine: ({ rules, doctrineGaps = [] }) => ({
    fixed: [...rules.map(describeRule), ...doctrineGaps.map(describeDoctrineGap)],
  }),
};

function commandItems({ validation }: GuideInput): Item[] {
  return KINDS.flatMap((kind) => {
    const [best, ...rest] = validation.commands.filter((command) => command.kind === kind);
    if (!best) return [];
    // A guess is no use beside what the repository states, nor one package's command beside the whole project's.
    const others = rest.filter(
      ({ cwd, run, default: isGuess }) =>
        cwd === best.cwd &&
        (!isGuess || best.default) &&
        run.length <= MAX_OTHER_LENGTH &&
        !/\bdocs\b/.test(run),
    );
    // The best may still check only a corner, such as the scripts of a Python project's web pages.
    const under = {
      text: describeCommand(best, best.primary || best.rewrites ? kind : `${kind}, of a part only`),
    };
    return [
      under,
      ...others
        .slice(0, COMMANDS_PER_KIND - 1)
        .map((command, at) => ({ text: `  ${describeCommand(command, "also")}`, rank: at + 1, under })),
    ];
  });
}
