// Paths, `use` declarations, and the tokens of macros.
import type { Expression, UseKind } from "@gromit/fact/internal";
import { createInstance, readLastName } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Walker } from "../../../bindings/walker.js";

/** `crate`, `self` or `super`, at the start of a path. */
function readRoot(walker: Walker, keyword: string): Expression {
  const module = walker.findEnclosing("namespace") ?? 0;
  if (keyword === "self") return { scope: module };
  const { parent } = walker.getScope(module);
  return keyword === "super" && parent !== undefined ? { scope: parent } : { module: keyword };
}

function appendPart(walker: Walker, path: Expression | undefined, part: TreeNode, kind: UseKind): Expression {
  const isKeyword = ["crate", "self", "super"].includes(part.type);
  if (path === undefined) return isKeyword ? readRoot(walker, part.type) : walker.useName(part, kind);
  if (part.type === "self") return path;
  if (part.type !== "super") return walker.useMember(asQualifier(walker, path, kind), part, kind);
  const isModule = path !== null && typeof path === "object" && "module" in path;
  return { module: isModule ? `${path.module}::super` : "super" };
}

/** What stands before `::` is a type or a module, whatever variable has its name. */
function asQualifier(walker: Walker, path: Expression, kind: UseKind): Expression {
  if (readLastName(path) === undefined) return path;
  if (kind !== "import") walker.mark(path, "type");
  return createInstance(path);
}

export function readPath(
  walker: Walker,
  node: TreeNode | undefined,
  kind: UseKind,
  prefix?: Expression,
): Expression {
  if (!node) return null;
  if (node.children.length === 0) return appendPart(walker, prefix, node, kind);
  const name = node.get("name");
  if (!node.type.startsWith("scoped_") || !name) return walker.read(node);
  const outer = node.get("path") ? readPath(walker, node.get("path"), kind, prefix) : prefix;
  return appendPart(walker, outer, name, kind);
}

export function readUseTree(walker: Walker, node: TreeNode | undefined, prefix?: Expression): void {
  if (!node) return;
  if (node.type === "use_list") {
    for (const item of node.named) readUseTree(walker, item, prefix);
  } else if (node.type === "scoped_use_list") {
    readUseTree(
      walker,
      node.get("list"),
      node.get("path") ? readPath(walker, node.get("path"), "import", prefix) : prefix,
    );
  } else if (node.type === "use_wildcard") {
    walker.open(node.named[0] ? readPath(walker, node.named[0], "import", prefix) : (prefix ?? null));
  } else {
    const value = readPath(walker, node.get("alias") ? node.get("path") : node, "import", prefix);
    const text = node.get("alias")?.text ?? readLastName(value);
    const use = node.get("alias") && walker.mark(value, "import");
    if (use) use.as = text;
    if (text !== undefined) walker.declare({ text, line: node.endLine }, { kind: "alias", value });
  }
}

/** A macro's arguments aren't parsed, but they are mostly chains such as `a.b(c)` and `A::b`. */
export function readTokens(walker: Walker, tree: TreeNode): void {
  let value: Expression | undefined;
  let joiner: string | undefined;
  for (const token of tree.children) {
    const isName = token.type === "identifier" || ["crate", "self", "super"].includes(token.type);
    if (token.type === "." || token.type === "::") {
      joiner = token.type;
      continue;
    }
    if (isName && joiner === ".") value = walker.useMember(value ?? null, token);
    else if (isName && joiner === "::")
      value = appendPart(
        walker,
        value === "self" ? readRoot(walker, "self") : (value ?? null),
        token,
        "reference",
      );
    else if (isName)
      value = token.type === "self" ? "self" : appendPart(walker, undefined, token, "reference");
    else {
      const isCall = value !== undefined && token.type === "token_tree" && token.text.startsWith("(");
      value = isCall ? walker.readCall(value ?? null) : undefined;
      readTokens(walker, token);
    }
    joiner = undefined;
  }
}
