import {
  describeCommand,
  describeModule,
  describeRule,
  describeStatement,
  describeTerm,
  type FileRole,
} from "@gromit/fact";
import { inlineCode, listSome, plural } from "@gromit/text";
import type { GuideInput } from "./contract.js";

const LIMITS = { modules: 25, components: 6, statements: 15, commandsPerKind: 4 };

const HOLDS: Record<FileRole, string> = {
  source: "source",
  test: "tests",
  docs: "documentation",
  example: "examples",
  config: "configuration",
  data: "data",
  generated: "generated, not to be edited",
  vendored: "vendored, not to be edited",
};

/** The guide's sections in order, each as its list items. */
export const SECTIONS: Readonly<Record<string, (input: GuideInput) => string[]>> = {
  "Project Overview": ({ architecture }) => architecture.overview.map(describeStatement),
  Architecture: architecture,
  "Source Map": sourceMap,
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

/** One line for each role, since a line for each folder would repeat the modules. */
function sourceMap({ sourcemap }: GuideInput): string[] {
  return Object.entries(HOLDS).flatMap(([role, label]) => {
    const folders = sourcemap.directories.filter((directory) => directory.role === role);
    const described = folders.map(({ path, files, language }) => {
      const mainly = role === "source" && language !== folders[0]?.language ? `, ${language}` : "";
      return `${inlineCode(`${path}/`)} (${plural(files, "file")}${mainly})`;
    });
    return described.length > 0 ? [`- ${label}: ${listSome(described, 30)}`] : [];
  });
}

function validation({ validation }: GuideInput): string[] {
  return (["test", "lint", "build"] as const).flatMap((kind) => {
    const ofKind = validation.commands.filter((command) => command.kind === kind);
    // A guess is no use beside what the repository states, nor one package's command beside the whole project's.
    const others = ofKind.filter(
      (command) =>
        !command.primary && command.cwd === ofKind[0]?.cwd && (!command.default || ofKind[0].default),
    );
    return [
      ...ofKind.filter(({ primary }) => primary).map(describeCommand),
      ...others.slice(0, LIMITS.commandsPerKind - 1).map((command) => {
        const line = describeCommand(command);
        return ofKind[0]?.primary ? line.replace(`- ${kind}:`, "  - also") : line;
      }),
    ];
  });
}

function capped(lines: readonly string[], most: number, noun: string): string[] {
  return lines.length <= most
    ? [...lines]
    : [...lines.slice(0, most), `- And ${plural(lines.length - most, `more ${noun}`)}.`];
}
