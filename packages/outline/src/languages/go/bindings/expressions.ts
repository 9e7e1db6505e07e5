import type { Expression } from "@gromit/fact/internal";
import {
  forTypes,
  giveBuiltin,
  giveNothing,
  passFirst,
  readInBlock,
  readIndex,
  readName,
} from "../../../bindings/common-rules.js";
import { createInstance, limitChain } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";
import { declareNames } from "./declarations.js";

/** Each gives a value of its first argument's type. */
const KEEP_FIRST = ["make", "new", "append"];

const readCall: Rule = (node, walker) => {
  const callee = walker.read(node.get("function"));
  const nodes = node.get("arguments")?.named ?? [];
  walker.readAll(node.get("type_arguments")?.named.flatMap(({ named }) => named));
  if (typeof callee !== "string" || !KEEP_FIRST.includes(callee)) return walker.readCall(callee, nodes);
  const [first = null] = walker.readAll(nodes);
  // The grammar takes `new(a.B)` for a selection.
  return callee !== "append" && nodes[0]?.type === "selector_expression" ? createInstance(first) : first;
};

/** `expected` is its type, which a literal inside another needn't repeat. */
const readLiteral: Rule = (node, walker, expected) => {
  const isCollection = expected !== null && typeof expected === "object" && "builtin" in expected;
  const element = isCollection
    ? (expected.typeArguments?.at(-1) ?? null)
    : expected && { element: limitChain(expected) };
  for (const item of node.named) {
    const key = item.get("key")?.named[0];
    if (key?.type === "identifier" && !isCollection) walker.useMember(expected, key, "key");
    else walker.read(key, isCollection ? expected.typeArguments?.[0] : null);
    walker.read((item.get("value") ?? item).named[0], element);
  }
  return expected;
};

const readShortDeclaration: Rule = (node, walker) => {
  const right = node.get("right");
  const values = right?.type === "expression_list" ? walker.readAll(right.named) : [walker.read(right)];
  if (node.find(":=")) declareNames(walker, node.get("left")?.named ?? [], values);
  else walker.read(node.get("left"));
};

const readRange: Rule = (node, walker) => {
  const element = { element: walker.read(node.get("right")) };
  const [key, value] = node.get("left")?.named ?? [];
  if (!node.find(":=")) return walker.read(node.get("left"));
  walker.declareVariable(key, {});
  walker.declareVariable(value, { value: element });
  return null;
};

const readTypeSwitch: Rule = (node, walker) => {
  walker.enter({ kind: "block" }, () => {
    walker.read(node.get("initializer"));
    const value = walker.read(node.get("value"));
    for (const branch of node.findAll("type_case", "default_case"))
      walker.enter({ kind: "block" }, () => readTypeCase(walker, branch, node.get("alias")?.named[0], value));
  });
};

function readTypeCase(
  walker: Walker,
  branch: TreeNode,
  alias: TreeNode | undefined,
  value: Expression,
): void {
  const written = branch.getAll("type");
  const types = walker.readAll(written);
  walker.declareVariable(alias, { value: types.length === 1 ? types[0] : value });
  walker.readRest(branch, ...written);
}

export const EXPRESSION_RULES: Rules = {
  identifier: readName,
  nil: giveNothing,
  ...forTypes("interpreted_string_literal raw_string_literal", giveBuiltin("string")),
  ...forTypes("int_literal float_literal", giveBuiltin("int")),
  selector_expression: (node, walker) =>
    walker.useMember(walker.read(node.get("operand")), node.get("field")),
  call_expression: readCall,
  index_expression: readIndex,
  ...forTypes("parenthesized_expression slice_expression binary_expression variadic_argument", passFirst),
  unary_expression(node, walker) {
    const operand = walker.read(node.get("operand"));
    return node.get("operator")?.type === "<-" ? { element: operand } : operand;
  },
  ...forTypes(
    "type_assertion_expression type_conversion_expression type_instantiation_expression",
    (node, walker) => {
      walker.readRest(node, node.get("type"));
      return walker.read(node.get("type"));
    },
  ),
  composite_literal: (node, walker) => walker.read(node.get("body"), walker.read(node.get("type"))),
  literal_value: readLiteral,
  ...forTypes("short_var_declaration receive_statement", readShortDeclaration),
  range_clause: readRange,
  type_switch_statement: readTypeSwitch,
  ...forTypes(
    "block if_statement for_statement expression_switch_statement expression_case default_case communication_case",
    readInBlock,
  ),
};
