import type { ChangedDefinition, CodeLine, SharedHistory } from "@gromit/fact/contract";
import { qualifyName } from "@gromit/fact/internal/uses";
import { inlineCode, shellQuote } from "@gromit/text/internal";
import type { Item } from "../budget/candidate.js";
import type { ProjectView } from "../contract.js";

/** For one definition. The rest are counted, and `refs` lists them. */
const MAX_RESOLVED = 12;
const MAX_POSSIBLE = 4;

export const locate = ({ path, line }: CodeLine) => `${path}:${line}`;

export function quoteLine(line: CodeLine, note: string): Item {
  return {
    label: locate(line),
    text: `- ${inlineCode(locate(line))} ${note}: ${inlineCode(line.text)}`,
    shows: { path: line.path },
  };
}

/** `reason` is Markdown. */
export function fileItem(path: string, reason: string): Item {
  return { label: path, text: `- ${inlineCode(path)} ${reason}`, shows: { path } };
}

/** How often some file was committed with `other`, as Markdown. */
export function describeHistory(other: string, { together, of }: SharedHistory): string {
  return `changed with ${inlineCode(other)} in ${together} of ${of} commits`;
}

export function formatRefsCommand({
  path,
  start_line,
}: Pick<ChangedDefinition, "path" | "start_line">): string {
  return inlineCode(`gromit refs ${shellQuote(`${path}:${start_line}`)}`);
}

/** A definition's uses and links, of the lines that are still open to change. */
export function listUses(
  view: ProjectView,
  definition: ChangedDefinition,
  isOpen: (line: CodeLine) => boolean,
): Item[] {
  const name = inlineCode(qualifyName(definition));
  // The tests that use it are in the proof.
  const uses = definition.uses.filter(
    (use) => isOpen(use) && use.kind !== "import" && view.file(use.path)?.role !== "test",
  );
  const resolved = uses.filter(({ certainty }) => certainty === "resolved");
  const possible = uses.filter(({ certainty }) => certainty === "possible");
  // A few of the places that name a much-used type say nothing of which its change affects.
  const isCallable = definition.kind === "function" || definition.kind === "method";
  const shown = [
    ...(isCallable || resolved.length <= MAX_RESOLVED ? resolved.slice(0, MAX_RESOLVED) : []),
    ...(possible.length > MAX_POSSIBLE ? [] : possible),
  ];
  const items = [
    ...shown.map((use) =>
      quoteLine(
        use,
        `${use.within ? `in ${inlineCode(use.within)} ` : ""}${use.certainty === "resolved" ? "uses" : "may use"} ${name}`,
      ),
    ),
    ...definition.links
      .filter(isOpen)
      .slice(0, MAX_RESOLVED)
      .map((link) => quoteLine(link, `is the ${link.relation} of ${name}`)),
  ];
  if (shown.length === uses.length) return items;
  const counts = `${resolved.length} resolved and ${possible.length} possible uses outside the tests`;
  const command = formatRefsCommand(definition);
  return [
    { label: `uses of ${definition.name}`, text: `- ${name} has ${counts}. ${command} lists them all.` },
    ...items,
  ];
}
