import { printable, splitLines } from "@gromit/text/internal";
import type { Callee, ShownDefinition } from "../contract.js";
import { describeDefinition, joinBlocks, listBounded, listLinks, noteCuts } from "./lines.js";

const MAX_SOURCE_LINES = 400;
const MAX_LINE_LENGTH = 500;
const MAX_WITH_SOURCE = 3;
const MAX_NAMED = 40;

/** The text form of `show` for a symbol. With many definitions, it only lists them. */
export function describeShown({ definitions }: { definitions: readonly ShownDefinition[] }): string {
  const text = joinBlocks([
    definitions.length > 1
      ? [`${definitions.length} definitions have this name. For one of them, give Owner.name or path:line.`]
      : [],
    ...(definitions.length > MAX_WITH_SOURCE
      ? [listBounded("Definitions", definitions, { most: MAX_NAMED, describe: describeDefinition })]
      : definitions.flatMap((definition) =>
          describeWithSource(definition, Math.floor(MAX_SOURCE_LINES / definitions.length)),
        )),
  ]);
  return noteCuts(text, "JSON has it all.");
}

function describeWithSource(definition: ShownDefinition, most: number): string[][] {
  const { source, start_line, end_line, calls, links } = definition;
  const lines = splitLines(source);
  const width = String(end_line).length;
  const numbered = lines.slice(0, most).map((line, at) => {
    const shown = line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line;
    return `${String(start_line + at).padStart(width)}  ${printable(shown)}`.trimEnd();
  });
  return [
    [
      describeDefinition(definition),
      ...numbered,
      ...(lines.length > most ? [`… and ${lines.length - most} more lines`] : []),
    ],
    listBounded("Calls", calls, { most: MAX_NAMED, describe: describeCallee }),
    listLinks(links),
  ];
}

function describeCallee(callee: Callee): string {
  return `${describeDefinition(callee)}${callee.certainty === "possible" ? " (possible)" : ""}`;
}
