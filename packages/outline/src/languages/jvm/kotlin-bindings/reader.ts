import {
  forTypes,
  giveBuiltin,
  giveReceiver,
  giveSuper,
  passFirst,
  passLast,
  readInBlock,
  readIndex,
  readReturn,
} from "../../../bindings/common-rules.js";
import { createEither, createParameter, NO_VALUE, toWordSet } from "../../../bindings/expressions.js";
import { createParsedReader } from "../../../bindings/parsed-reader.js";
import type { Rule, Rules } from "../../../bindings/walker.js";
import { kotlin } from "../kotlin.js";
import { DECLARATION_RULES, declareBinding } from "./declarations.js";

const BUILTINS = `Any Array Boolean Byte Char Double Exception Float Int List Long Map Nothing Pair Result Set String
  Throwable Unit also apply arrayOf check emptyList error lazy let listOf mapOf mutableListOf mutableMapOf print
  println repeat require run setOf with`;

const readCall: Rule = (node, walker) => {
  const lambda = node.find("annotated_lambda");
  // The grammar takes `f(a) { … }` for a call of what `f(a)` gives.
  const [first] = node.named;
  const call = lambda && first?.type === "call_expression" && !node.find("value_arguments") ? first : node;
  const callee = walker.read(call.named[0]);
  const result = walker.readCall(callee, [
    ...(call.find("value_arguments")?.named ?? []),
    ...(lambda ? [lambda] : []),
  ]);
  walker.read(call.find("type_arguments"));
  return result;
};

const readLambda: Rule = (node, walker, expected) => {
  walker.enter({ kind: "block" }, () => {
    const parameters = node.find("lambda_parameters");
    if (!parameters)
      walker.declareVariable({ text: "it", line: node.line }, { value: createParameter(expected, 0) });
    for (const [place, parameter] of (parameters?.named ?? []).entries())
      declareBinding(walker, parameter, createParameter(expected, place));
    walker.readRest(node, parameters);
  });
};

const readLoop: Rule = (node, walker) => {
  walker.enter({ kind: "block" }, () => {
    const [binding, source] = [
      node.find("variable_declaration", "multi_variable_declaration"),
      node.findAfter("in"),
    ];
    declareBinding(walker, binding, { item: walker.read(source) });
    walker.readRest(node, binding, source);
  });
};

const readCatch: Rule = (node, walker) => {
  walker.enter({ kind: "block" }, () => {
    declareBinding(walker, node, null);
    walker.read(node.find("block"));
  });
};

const EXPRESSION_RULES: Rules = {
  identifier: (node, walker) => (node.text === "null" ? NO_VALUE : walker.useName(node)),
  this_expression: giveReceiver,
  super_expression: giveSuper,
  ...forTypes("string_literal multiline_string_literal", giveBuiltin("String")),
  navigation_expression: (node, walker) =>
    walker.useMember(walker.read(node.named[0]), node.named.at(-1), node.find("::") ? "call" : "reference"),
  callable_reference: passLast,
  call_expression: readCall,
  infix_expression(node, walker) {
    const [receiver, name, argument] = node.named;
    return walker.readCall(walker.useMember(walker.read(receiver), name), argument && [argument]);
  },
  value_argument(node, walker, expected) {
    const isNamed = node.find("=") !== undefined;
    if (isNamed) walker.useMember(null, node.named[0], "key");
    const value = walker.read(node.named.at(-1), isNamed ? null : expected);
    // Its place says nothing of which parameter it is for.
    return isNamed ? null : value;
  },
  ...forTypes("annotated_lambda as_expression annotated_expression", passLast),
  lambda_literal: readLambda,
  ...forTypes("parenthesized_expression unary_expression", passFirst),
  index_expression: readIndex,
  binary_expression(node, walker) {
    const operands = walker.readAll(node.named);
    return node.get("operator")?.type === "?:" ? createEither(operands) : null;
  },
  is_expression(node, walker) {
    walker.read(node.get("left"));
    walker.narrow(node.get("left"), walker.read(node.get("right")));
  },
  variable_declaration: (node, walker) => declareBinding(walker, node, null),
  return_expression: readReturn,
  for_statement: readLoop,
  catch_block: readCatch,
  ...forTypes("block when_expression", readInBlock),
};

export const kotlinReader = createParsedReader({
  pack: kotlin,
  dialect: {
    family: "Java",
    sharing: "namespace",
    hasImplicitReceiver: true,
    hasHiddenReceivers: true,
    hasOverloads: true,
    extensionsIn: "repository",
    builtins: toWordSet(BUILTINS),
  },
  rules: { ...DECLARATION_RULES, ...EXPRESSION_RULES },
});
