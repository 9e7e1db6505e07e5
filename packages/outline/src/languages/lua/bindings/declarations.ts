import type { Expression } from "@gromit/fact/internal";
import { NO_VALUE, readLastName } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";
import { findTable, findVariable, isAtTop, nameTable, openTable, RETURNED } from "./tables.js";

function readBody(walker: Walker, node: TreeNode, scope: number, receiver?: Expression): void {
  walker.inScope(scope, () => {
    if (receiver !== undefined)
      walker.declareVariable({ text: "self", line: node.line }, { value: receiver });
    for (const parameter of node.get("parameters")?.getAll("name") ?? [])
      walker.declareVariable(parameter, {});
    walker.read(node.get("body"));
  });
}

/** `function a.b()`, `function a:b()`, or the same as an assignment. */
function defineFunction(walker: Walker, target: TreeNode | undefined, node: TreeNode): void {
  const scope = walker.addScope({ kind: "function" });
  const name = target?.get("field") ?? target?.get("method");
  if (!target || !name) {
    assign(walker, target, { scope }, "function");
    readBody(walker, node, scope);
    return;
  }
  const owner = walker.read(target.get("table"));
  const home = openTable(walker, target.get("table"), owner);
  // A function that replaces another module's field, as a test's stub does, defines nothing.
  const isExtension = walker.getScope(home).kind === "extension";
  if (isExtension && !isAtTop(walker)) walker.useMember(owner, name);
  else walker.define(node, name, "function", scope, { scope: home });
  const receiver = isExtension ? owner : { self: home };
  readBody(walker, node, scope, target.get("method") ? receiver : undefined);
}

/** `a = a` in a table only passes the name on. */
function declareField(
  walker: Walker,
  name: TreeNode,
  value: Expression,
  scope: number,
  isAssignment?: true,
): void {
  nameTable(walker, value, name.text);
  const isPassedOn = isAtTop(walker) && readLastName(value) === name.text;
  walker.declare(name, { kind: isPassedOn ? "alias" : "variable", value, scope, isAssignment });
}

function assign(
  walker: Walker,
  target: TreeNode | undefined,
  value: Expression,
  kind: "function" | "variable",
): void {
  if (target?.type === "identifier") {
    nameTable(walker, value, target.text);
    if (!findVariable(walker, target.text)) {
      walker.declare(target, { kind, value, scope: 0 });
      return;
    }
    walker.useName(target);
    walker.reassign(target, value);
    return;
  }
  walker.read(target);
  const [table, name] =
    target?.type === "dot_index_expression"
      ? [findTable(walker, target.get("table")), target.get("field")]
      : [];
  if (table !== undefined && name) declareField(walker, name, value, table, true);
}

const readAssignment: Rule = (node, walker) => {
  const targets = node.find("variable_list")?.named ?? [];
  const written = node.find("expression_list")?.named ?? [];
  if (
    targets.length === 1 &&
    written[0]?.type === "function_definition" &&
    targets[0]?.type !== "bracket_index_expression"
  )
    return defineFunction(walker, targets[0], written[0]);
  const values = walker.readAll(written);
  for (const [place, target] of targets.entries()) assign(walker, target, values[place] ?? null, "variable");
  return null;
};

/** `local a = require("a")` and `local b = a.b` are imports. */
function declareLocal(walker: Walker, name: TreeNode, value: Expression, endLine: number): void {
  const member = value !== null && typeof value === "object" && "member" in value ? value : undefined;
  const isModule = member?.member === RETURNED;
  const isOfImport = typeof member?.of === "string" && findVariable(walker, member.of)?.kind === "alias";
  const isAlias = isModule || isOfImport || (member !== undefined && isAtTop(walker));
  if (isModule) walker.use({ text: RETURNED, line: name.line }, "import", member.of);
  const use = isAlias && walker.mark(value, "import");
  if (use && readLastName(value) !== name.text) use.as = name.text;
  nameTable(walker, value, name.text);
  walker.declare(name, {
    kind: isAlias ? "alias" : "variable",
    value,
    isOrdered: true,
    isPrivate: true,
    endLine,
  });
}

const readLocals: Rule = (node, walker) => {
  const assignment = node.find("assignment_statement");
  const values = walker.readAll(assignment?.find("expression_list")?.named);
  for (const [place, name] of ((assignment ?? node).find("variable_list")?.getAll("name") ?? []).entries())
    declareLocal(walker, name, assignment ? (values[place] ?? null) : NO_VALUE, node.endLine);
};

const readTable: Rule = (node, walker) => {
  const scope = walker.addScope({ kind: "object" });
  for (const field of node.findAll("field")) {
    const [name, written] = [field.get("name"), field.get("value")];
    const value = walker.read(written);
    if (!name || field.find("[")) walker.read(name);
    else if (written?.type !== "function_definition") declareField(walker, name, value, scope);
    else walker.declare(name, { kind: "function", value, scope, endLine: written.endLine });
  }
  return { scope };
};

export const DECLARATION_RULES: Rules = {
  function_declaration(node, walker) {
    if (!node.find("local")) return defineFunction(walker, node.get("name"), node);
    const scope = walker.addScope({ kind: "function" });
    walker.define(node, node.get("name"), "function", scope, { isOrdered: true, isPrivate: true });
    return readBody(walker, node, scope);
  },
  function_definition(node, walker) {
    const scope = walker.addScope({ kind: "function" });
    readBody(walker, node, scope);
    return { scope };
  },
  assignment_statement: readAssignment,
  variable_declaration: readLocals,
  table_constructor: readTable,
};
