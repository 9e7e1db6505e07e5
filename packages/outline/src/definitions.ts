import type { Definition } from "@gromit/fact/contract";
import type { Node, QueryMatch } from "web-tree-sitter";

interface Found {
  readonly pattern: number;
  readonly name: string;
  readonly kind: string;
  readonly node: Node;
}

const PREFIX = "definition.";
const CALLABLE = ["function", "method"];
const VALUES = ["variable", "constant"];

/** Turns a query's matches into definitions, each with its depth. Local variables are left out. */
export function readDefinitions(matches: readonly QueryMatch[], wrappers: readonly string[]): Definition[] {
  const open: { end: number; kind: string }[] = [];
  const definitions: Definition[] = [];
  for (const { name, kind: captured, node } of findNamed(matches)) {
    while ((open.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= node.startIndex) open.pop();
    const isValue = VALUES.includes(captured);
    if (isValue && open.some(({ kind }) => CALLABLE.includes(kind))) continue;

    const kind = captured === "function" && open.at(-1)?.kind === "class" ? "method" : captured;
    const { parent } = wrappers.length > 0 ? node : { parent: null };
    const start = parent && wrappers.includes(parent.type) ? parent : node;
    const { row, column } = node.endPosition;
    const end_line = column === 0 ? row : row + 1;
    definitions.push({ name, kind, start_line: start.startPosition.row + 1, end_line, depth: open.length });
    open.push({ end: node.endIndex, kind });
  }
  return definitions;
}

function findNamed(matches: readonly QueryMatch[]): Found[] {
  const byName = new Map<number, Found>();
  for (const { captures, patternIndex: pattern } of matches) {
    const definition = captures.find(({ name }) => name.startsWith(PREFIX));
    const name = captures.find((capture) => capture.name === "name")?.node;
    if (!definition || !name || (byName.get(name.startIndex)?.pattern ?? pattern) < pattern) continue;
    const kind = definition.name.slice(PREFIX.length);
    byName.set(name.startIndex, { pattern, name: name.text, kind, node: definition.node });
  }
  return [...byName.values()]
    .filter(({ name }) => name !== "" && name !== "_")
    .sort((left, right) => left.node.startIndex - right.node.startIndex);
}
