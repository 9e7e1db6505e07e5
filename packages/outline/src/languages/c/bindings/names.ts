import type { Expression, UseKind } from "@gromit/fact/internal";
import { createInstance, readLastName, toWordSet } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Walker } from "../../../bindings/walker.js";

/** Each is read as what it points to. */
const POINTERS = toWordSet("unique_ptr shared_ptr optional");
const TEMPLATES = ["template_type", "template_function", "template_method"];

/** The parts of `a::B<T>::c`, without template arguments. */
export function listParts(node: TreeNode | undefined): TreeNode[] {
  if (!node) return [];
  if (node.type === "qualified_identifier")
    return [...listParts(node.get("scope")), ...listParts(node.get("name"))];
  if (node.type === "dependent_name") return listParts(node.named[0]);
  return TEMPLATES.includes(node.type) ? listParts(node.get("name")) : [node];
}

/** Reads all the template arguments in a name, and gives those of its last part. */
export function readTemplateArguments(walker: Walker, node: TreeNode | undefined): Expression[] {
  if (node?.type !== "qualified_identifier") return walker.readAll(node?.get("arguments")?.named);
  readTemplateArguments(walker, node.get("scope"));
  return readTemplateArguments(walker, node.get("name"));
}

export function readName(
  walker: Walker,
  node: TreeNode,
  kind: UseKind,
): { name: Expression; typeArguments: Expression[] } {
  const typeArguments = readTemplateArguments(walker, node);
  const root = node.type === "qualified_identifier" && !node.get("scope") ? { namespace: "" } : undefined;
  return { name: walker.usePath(listParts(node), kind, root), typeArguments };
}

export function readType(walker: Walker, node: TreeNode | undefined): Expression {
  if (!node) return null;
  if (!["type_identifier", "qualified_identifier", "template_type"].includes(node.type))
    return walker.read(node);
  const { name, typeArguments } = readName(walker, node, "type");
  return POINTERS.has(readLastName(name) ?? "")
    ? (typeArguments[0] ?? null)
    : createInstance(name, typeArguments);
}

/** Only a header's names can be seen from other files. */
export function isOwnToFile(walker: Walker): true | undefined {
  return walker.grammar === "c" || undefined;
}
