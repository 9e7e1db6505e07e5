import type { Expression } from "@gromit/fact/internal";
import {
  forTypes,
  giveBuiltin,
  giveNothing,
  passFirst,
  readIndex,
  readReturn,
} from "../../../bindings/common-rules.js";
import { createEither, createInstance, toWordSet } from "../../../bindings/expressions.js";
import { createParsedReader } from "../../../bindings/parsed-reader.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";
import { php } from "../php.js";
import { DECLARATION_RULES, readName } from "./declarations.js";

/** Each gives an instance of the class that it is handed, in the usual containers. */
const MAKERS = toWordSet("app resolve make");

/** A member's name may also be computed, and a static property's has its `$`. */
function readMember(
  walker: Walker,
  of: Expression,
  name: TreeNode | undefined,
  isStatic: boolean,
): Expression {
  if (name?.type === "name") return walker.useMember(of, name);
  if (isStatic && name?.type === "variable_name") return walker.useMember(of, name.find("name"));
  walker.read(name);
  return null;
}

const readAccess: Rule = (node, walker) => {
  const scope = node.get("scope");
  const of = scope ? readName(walker, scope, "type") : walker.read(node.get("object"));
  const member = readMember(walker, of, node.get("name"), scope !== undefined);
  return node.get("arguments") ? readCall(walker, member, node) : member;
};

function readCall(walker: Walker, callee: Expression, node: TreeNode): Expression {
  const nodes = node.find("arguments")?.named ?? [];
  const isMaker =
    MAKERS.has((node.get("name") ?? node.get("function"))?.text ?? "") && nodes[0]?.text.endsWith("::class");
  if (!isMaker) return walker.readCall(callee, nodes);
  walker.mark(callee, "call");
  return createInstance(walker.readAll(nodes)[0] ?? null);
}

const readConstantAccess: Rule = (node, walker) => {
  const [owner, name] = node.named;
  const of = readName(walker, owner, "type");
  return name?.text === "class" ? of : readMember(walker, of, name, true);
};

/** A variable holds in its whole function, with any of the values that it is given. */
function assign(walker: Walker, target: TreeNode | undefined, value: Expression): void {
  if (target?.type === "variable_name") {
    walker.declareVariable(target, { value }, { isOrdered: undefined, isImplicit: true });
    return;
  }
  walker.read(target);
  const owner = target?.get("object")?.text === "$this" ? walker.findEnclosing("type") : undefined;
  const field = target?.get("name");
  if (owner !== undefined && field?.type === "name")
    walker.declareVariable(field, { value }, { scope: owner, isAssignment: true });
}

const readBinary: Rule = (node, walker) => {
  const [left, operator] = [walker.read(node.get("left")), node.get("operator")?.type];
  const right = readName(walker, node.get("right"), operator === "instanceof" ? "type" : "reference");
  if (operator === "instanceof" && typeof left === "string")
    walker.declare({ text: left, line: node.line }, { kind: "narrowing", value: createInstance(right) });
  return operator === "??" ? createEither([left, right]) : null;
};

const EXPRESSION_RULES: Rules = {
  ...forTypes("name qualified_name", (node, walker) => readName(walker, node, "reference")),
  variable_name: ({ text }, walker) =>
    text === "$this" ? walker.receiver : walker.hasVariable(text) ? text : null,
  null: giveNothing,
  ...forTypes("string encapsed_string", giveBuiltin("string")),
  ...forTypes(
    `member_access_expression nullsafe_member_access_expression member_call_expression nullsafe_member_call_expression
    scoped_call_expression scoped_property_access_expression`,
    readAccess,
  ),
  class_constant_access_expression: readConstantAccess,
  function_call_expression: (node, walker) =>
    readCall(walker, readName(walker, node.get("function"), "call"), node),
  object_creation_expression: (node, walker) =>
    walker.readConstruction(
      createInstance(readName(walker, node.named[0], "type")),
      node.find("arguments")?.named,
    ),
  argument: (node, walker, expected) => walker.read(node.named.at(-1), expected),
  assignment_expression(node, walker) {
    const value = walker.read(node.get("right"));
    assign(walker, node.get("left"), value);
    return value;
  },
  binary_expression: readBinary,
  subscript_expression: readIndex,
  ...forTypes("parenthesized_expression clone_expression", passFirst),
  return_statement: readReturn,
  foreach_statement(node, walker) {
    const [source, item] = node.named;
    walker.read(source);
    for (const target of item?.type === "pair" ? item.named : [item]) assign(walker, target, null);
    walker.readRest(node, source, item);
  },
  catch_clause(node, walker) {
    assign(walker, node.get("name"), walker.read(node.get("type")));
    walker.read(node.get("body"));
  },
};

export const phpReader = createParsedReader({
  pack: php,
  dialect: {
    family: "PHP",
    sharing: "namespace",
    isDynamic: true,
    separatesMethods: true,
    hoistsVariables: true,
    constructorName: "__construct",
  },
  rules: { ...DECLARATION_RULES, ...EXPRESSION_RULES },
});
