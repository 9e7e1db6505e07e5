import { describeCommand, describeModule, describeRule, describeStatement, describeTerm } from "@gromit/fact";
import { inlineCode, listSome, plural } from "@gromit/text";
import type { GuideInput } from "./contract.js";

const LIMITS = { modules: 25, components: 6, statements: 15, otherCommands: 3, folders: 25 };

/** The guide's sections in order, each as its list items. */
export const SECTIONS: Readonly<Record<string, (input: GuideInput) => string[]>> = {
  "Project Overview": ({ architecture }) => architecture.overview.map(describeStatement),
  Architecture: architecture,
  "Source Map": ({ sourcemap }) => {
    const folders = sourcemap.directories.filter(({ path }) => !path.startsWith("."));
    return capped(folders.map(describeStatement), LIMITS.folders, "folder");
  },
  Validation: validation,
  "Risky Areas": ({ risks }) => capped(risks.risks.map(describeStatement), LIMITS.statements, "risk"),
  Invariants: ({ risks }) => capped(risks.invariants.map(describeStatement), LIMITS.statements, "invariant"),
  Glossary: ({ glossary }) => capped(glossary.terms.map(describeTerm), LIMITS.statements, "term"),
  Doctrine: ({ rules }) => rules.map(describeRule),
};

function architecture({ architecture }: GuideInput): string[] {
  const modules = architecture.modules.filter(({ role }) => role === "source");
  const largest = modules.toSorted((left, right) => right.files - left.files).slice(0, LIMITS.modules);
  const rest = modules.filter((module) => !largest.includes(module)).map(({ path }) => inlineCode(path));
  return [
    ...modules
      .filter((module) => largest.includes(module))
      .map((module) => describeModule(module, architecture)),
    ...(rest.length > 0 ? [`- Smaller modules: ${listSome(rest, 10)}.`] : []),
    ...capped(architecture.components.map(describeStatement), LIMITS.components, "entry point"),
    ...capped(architecture.notes.map(describeStatement), LIMITS.statements, "note"),
  ];
}

function validation({ validation }: GuideInput): string[] {
  return (["test", "lint", "build"] as const).flatMap((kind) => {
    const [best, ...rest] = validation.commands.filter((command) => command.kind === kind);
    if (!best) return [];
    // A guess is no use beside what the repository states, nor one package's command beside the whole project's.
    const others = rest.filter(
      ({ cwd, run, default: isGuess }) =>
        cwd === best.cwd && (!isGuess || best.default) && !/\bdocs\b/.test(run),
    );
    return [
      describeCommand(best),
      ...others.slice(0, LIMITS.otherCommands).map((command) => `  ${describeCommand(command, "also")}`),
    ];
  });
}

function capped(lines: readonly string[], most: number, noun: string): string[] {
  return lines.length <= most
    ? [...lines]
    : [...lines.slice(0, most), `- And ${plural(lines.length - most, `more ${noun}`)}.`];
}
