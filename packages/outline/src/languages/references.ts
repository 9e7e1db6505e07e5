import type { Import, SyntaxNode } from "../contract.js";

/** One implicit import for each name, at its first use. A node for which `nameOf` gives nothing is passed over. */
export function firstReferences(
  nodes: readonly SyntaxNode[],
  nameOf: (node: SyntaxNode) => string | undefined,
): Import[] {
  const byName = new Map<string, Import>();
  for (const node of nodes) {
    const specifier = nameOf(node);
    if (!specifier || byName.has(specifier)) continue;
    byName.set(specifier, { specifier, implicit: true, line: node.startPosition.row + 1 });
  }
  return [...byName.values()];
}

/** "a.b.c", "a.b" and "a". */
export function listPrefixes(name: string, separator: string): string[] {
  const parts = name.split(separator);
  return parts.map((_, dropped) => parts.slice(0, parts.length - dropped).join(separator));
}

/** A name in a namespace. The global namespace is "". */
export function qualify(namespace: string, name: string, separator: string): string {
  return namespace === "" ? name : namespace + separator + name;
}

/** The nodes of these types that hold a node, outermost first. */
export function enclosing(node: SyntaxNode, types: readonly string[]): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let { parent } = node; parent; parent = parent.parent) {
    if (types.includes(parent.type)) found.unshift(parent);
  }
  return found;
}

export function fieldText(node: SyntaxNode, field: string): string {
  return node.childForFieldName(field)?.text ?? "";
}
