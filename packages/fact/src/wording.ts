import { inlineCode, inlineText, listSome } from "@gromit/text/internal";
import type { Architecture, Command, Glossary, Sourced, Statement } from "./contract.js";

// One Markdown list item for each kind of entry, so that guides and packets word and label them alike.

const MAX_DEPENDENCIES = 5;
const MAX_FOLDERS = 12;

export function describeStatement(statement: Statement): string {
  const [cited = statement.source] = statement.category === "inferred" ? statement.paths : [];
  return `- ${inlineText(statement.summary)}${attribution({ ...statement, source: cited }, statement.summary)}`;
}

export function describeTerm(term: Glossary["terms"][number]): string {
  return `- ${inlineCode(term.term)}: ${inlineText(term.definition)}${attribution(term)}`;
}

type DescribedCommand = Pick<Command, "kind" | "run" | "cwd" | "source" | "default" | "rewrites" | "scope"> &
  Partial<Pick<Command, "category">>;

export function describeCommand(command: DescribedCommand, label: string = command.kind): string {
  const place = command.cwd === "." ? "" : ` in ${inlineCode(command.cwd)}`;
  const caution = command.rewrites ? "rewrites files; " : "";
  return `- ${label}: ${inlineCode(command.run)}${place} (${caution}${describeCommandOrigin(command)})`;
}

function describeCommandOrigin({ category, source, scope = [], default: isGuess }: DescribedCommand): string {
  if (category !== "declared") return `${isGuess ? "a default, going by" : "from"} ${inlineCode(source)}`;
  const file = source === "declared" ? "" : ` in ${inlineCode(source)}`;
  return `declared${file}${scope.length > 0 ? `, for ${scope.map(inlineCode).join(", ")}` : ""}`;
}

export function describeModule(
  module: Architecture["modules"][number],
  { dependencies }: Pick<Architecture, "dependencies">,
): string {
  const { name, path, description, key_files, folders } = module;
  const uses = dependencies.filter(({ from }) => from === path).map(({ to }) => inlineCode(to));
  const within = (inner: string) => inlineCode(path === "." ? inner : inner.slice(path.length + 1));
  const sentences = [
    description && inlineText(description).replace(/(?<![.!?…])$/, "."),
    folders.length > 0 && `Folders: ${listSome(folders.map(within), MAX_FOLDERS)}.`,
    // Among many folders, no three files stand out.
    key_files.length > 0 &&
      folders.length < MAX_FOLDERS &&
      `Main files: ${key_files.map(within).join(", ")}.`,
    uses.length > 0 && `Imports ${listSome(uses, MAX_DEPENDENCIES)}.`,
  ].filter(Boolean);
  return `- ${inlineCode(path)}${name === path ? "" : ` (${inlineText(name)})`}${sentences.length > 0 ? ": " : ""}${sentences.join(" ")}`;
}

export function describeRule({
  id,
  summary,
  scope,
}: {
  id: string;
  summary: string;
  scope: readonly string[];
}): string {
  const where = scope.length > 0 ? `, for ${scope.map(inlineCode).join(", ")}` : "";
  return `- ${inlineText(summary)} (rule ${inlineText(id)}${where})`;
}

export function describeDoctrineGap({ problem, fix }: { problem: string; fix: string }): string {
  return `- Missing doctrine: ${inlineText(problem)} To mend that, run ${inlineCode(fix)}.`;
}

function attribution({ category, source, fact_id }: Sourced, said = ""): string {
  // With the id, a reader who doubts it can ask why.
  if (category === "inferred") return ` (inferred; ${inlineCode(source)}; ${inlineText(fact_id)})`;
  return source === "." || said.includes(source) ? "" : ` (${inlineCode(source)})`;
}
