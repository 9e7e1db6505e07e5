// Lua has no classes or modules, only tables that are given fields. A table at a file's top is read as a type.
import type { Declaration, Expression } from "@gromit/fact/internal";
import { readOwnScope } from "@gromit/fact/internal/plain";
import type { Draft } from "../../../bindings/builder.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Walker } from "../../../bindings/walker.js";

/** The file's own scope holds its globals, and this one inside it holds its locals. */
export const LOCALS_SCOPE = 1;
/** The name under which a file offers what it returns, as a JavaScript module does its default export. */
export const RETURNED = "default";
/** A file may declare one name in thousands of functions. */
const RECENT_DECLARATIONS = 50;

export const isAtTop = (walker: Walker) => walker.findEnclosing("function") === undefined;

function listRecent(walker: Walker, name: string): Draft<Declaration>[] {
  return walker.getName(name).declarations.slice(-RECENT_DECLARATIONS) as Draft<Declaration>[];
}

/** The latest declaration of a name in the scopes around. */
export function findVariable(walker: Walker, name: string): Draft<Declaration> | undefined {
  const recent = listRecent(walker, name);
  for (
    let scope: number | undefined = walker.scope;
    scope !== undefined;
    scope = walker.getScope(scope).parent
  ) {
    const found = recent.findLast((declaration) => declaration.scope === scope);
    if (found) return found;
  }
  return undefined;
}

export function readTableScope(walker: Walker, value: Expression): number | undefined {
  const scope = readOwnScope(value);
  return scope !== undefined && walker.getScope(scope).kind !== "function" ? scope : undefined;
}

/** The scope of the table that `a` or `a.b` stands for, if this file made it. */
export function findTable(walker: Walker, node: TreeNode | undefined): number | undefined {
  if (node?.type === "identifier") {
    const value = findVariable(walker, node.text)?.value ?? null;
    return value && typeof value === "object" && "self" in value ? value.self : readTableScope(walker, value);
  }
  const [owner, field] =
    node?.type === "dot_index_expression" ? [findTable(walker, node.get("table")), node.get("field")] : [];
  const member = field && listRecent(walker, field.text).findLast(({ scope }) => scope === owner);
  return readTableScope(walker, member?.value ?? null);
}

/**
 * The scope that a function is added to. A variable of unknown value, such as `Base:extend()`, becomes a table
 * that inherits from that value. A table of another file gets an extension.
 */
export function openTable(walker: Walker, node: TreeNode | undefined, value: Expression): number {
  const known = findTable(walker, node);
  if (known !== undefined) return known;
  const name = (node?.get("field") ?? node)?.text;
  const variable = node?.type === "identifier" ? findVariable(walker, node.text) : undefined;
  if (variable?.kind !== "variable") return walker.addScope({ kind: "extension", extends: value, name });
  const { order, scope, valueScope: parent = scope } = variable;
  const table = walker.addScope({ kind: "type", name, parent, order, bases: [variable.value] });
  variable.value = { scope: table };
  return table;
}

/** A table takes the name of the variable that it is first put in. */
export function nameTable(walker: Walker, value: Expression, name: string): void {
  const scope = readTableScope(walker, value);
  if (scope === undefined || walker.getScope(scope).name !== undefined) return;
  Object.assign(walker.getScope(scope), { name, kind: isAtTop(walker) ? "type" : "object" });
}
