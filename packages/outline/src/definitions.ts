import type { Definition } from "@gromit/fact/contract";
import type { Node, QueryMatch } from "web-tree-sitter";
import type { ParsedPack } from "./contract.js";

interface Found {
  readonly pattern: number;
  readonly name: string;
  readonly kind: string;
  readonly node: Node;
  readonly isOuterOnly: boolean;
}

const PREFIX = "definition.";
/** A pattern captures this to keep a later one from defining the name. */
const NO_KIND = "none";
const CALLABLE = ["function", "method"];
const VALUES = ["variable", "constant"];
const HAVE_METHODS = ["class", "struct", "interface", "enum", "trait", "impl"];

/** Turns a query's matches into definitions, each with its depth. Local variables are left out. */
export function readDefinitions(matches: readonly QueryMatch[], pack: ParsedPack): Definition[] {
  const open: { end: number; kind: string }[] = [];
  const definitions: Definition[] = [];
  for (const { name, kind: captured, node, isOuterOnly } of findNamed(matches)) {
    while ((open.at(-1)?.end ?? Number.POSITIVE_INFINITY) <= node.startIndex) open.pop();
    if (isOuterOnly && open.some(({ kind }) => CALLABLE.includes(kind))) continue;

    const kind =
      captured === "function" && HAVE_METHODS.includes(open.at(-1)?.kind ?? "") ? "method" : captured;
    const start = findFirstNode(node, pack);
    const { row, column } = (pack.endsAtLastToken ? findLastToken(node) : node).endPosition;
    const end_line = column === 0 ? row : row + 1;
    definitions.push({ name, kind, start_line: start.startPosition.row + 1, end_line, depth: open.length });
    open.push({ end: node.endIndex, kind });
  }
  return definitions;
}

function findFirstNode(node: Node, pack: ParsedPack): Node {
  const { wrappers = [], attribute } = pack;
  const parent = wrappers.length > 0 ? node.parent : null;
  if (parent && wrappers.includes(parent.type)) return parent;
  const previous = attribute ? node.previousSibling : null;
  return previous && previous.type === attribute ? findFirstNode(previous, pack) : node;
}

function findLastToken(node: Node): Node {
  const last = node.children.findLast(
    (child) => child && !child.type.endsWith("comment") && child.endIndex > child.startIndex,
  );
  // The closing quote of a string may be no child of it.
  return last && !node.type.includes("string") ? findLastToken(last) : node;
}

function findNamed(matches: readonly QueryMatch[]): Found[] {
  const byName = new Map<number, Found>();
  for (const { captures, patternIndex: pattern } of matches) {
    const definition = captures.find(({ name }) => name.startsWith(PREFIX));
    const name = captures.find((capture) => capture.name === "name")?.node;
    if (!definition || !name || (byName.get(name.startIndex)?.pattern ?? pattern) < pattern) continue;
    const kind = definition.name.slice(PREFIX.length);
    const isOuterOnly = VALUES.includes(kind) || captures.some((capture) => capture.name === "outer");
    // C++ and Ruby may define a name outside its owner, as `Owner::name`.
    // To a shell, `log::info` is one word.
    const ownName = name.type === "word" ? name.text : name.text.replace(/^(?!operator\b).*::/s, "");
    byName.set(name.startIndex, { pattern, name: ownName, kind, node: definition.node, isOuterOnly });
  }
  return [...byName.values()]
    .filter(({ name, kind }) => name !== "" && name !== "_" && kind !== NO_KIND)
    .sort((left, right) => left.node.startIndex - right.node.startIndex);
}
