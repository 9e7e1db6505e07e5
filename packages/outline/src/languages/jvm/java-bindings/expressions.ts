import {
  forTypes,
  giveBuiltin,
  giveNothing,
  giveReceiver,
  giveSuper,
  ignore,
  passFirst,
  passLast,
  readChoice,
  readInBlock,
  readIndex,
  readName,
} from "../../../bindings/common-rules.js";
import { createInstance, readTypeName } from "../../../bindings/expressions.js";
import type { Rule, Rules } from "../../../bindings/walker.js";
import { createArray, readAnonymousClass, readDeclaredType } from "./declarations.js";

const STRING = { builtin: "String" };

const readInvocation: Rule = (node, walker) => {
  const object = node.get("object");
  walker.read(node.get("type_arguments"));
  const callee = object
    ? walker.useMember(walker.read(object), node.get("name"))
    : walker.useName(node.get("name"));
  const result = walker.readCall(callee, node.get("arguments")?.named);
  const name = node.get("name")?.text;
  return name === "toString" ? STRING : name === "getClass" ? { builtin: "Class" } : result;
};

const readFieldAccess: Rule = (node, walker) => {
  const [object, field] = [walker.read(node.get("object")), node.get("field")];
  return field?.type === "this" ? createInstance(object) : walker.useMember(object, field);
};

const readCreation: Rule = (node, walker) => {
  const body = node.find("class_body");
  walker.readRest(node, node.get("type"), node.get("arguments"), body);
  const instance = walker.readConstruction(walker.read(node.get("type")), node.get("arguments")?.named);
  return readAnonymousClass(walker, body, instance);
};

const readMethodReference: Rule = (node, walker) => {
  const [owner, name] = [node.named[0], node.named.at(-1)];
  const value = walker.read(owner);
  if (name !== owner)
    walker.useMember(owner?.type === "identifier" ? value : readTypeName(value), name, "call");
};

const readLambda: Rule = (node, walker, expected) => {
  walker.enter({ kind: "function", result: null }, () => {
    const written = node.get("parameters");
    if (written?.type === "formal_parameters") walker.read(written);
    else
      for (const name of written?.type === "identifier" ? [written] : (written?.named ?? []))
        walker.declareParameter(name, undefined, expected);
    walker.read(node.get("body"));
  });
};

const readLoop: Rule = (node, walker) => {
  walker.enter({ kind: "block" }, () => {
    const value = { item: walker.read(node.get("value")) };
    walker.declareVariable(node.get("name"), { type: readDeclaredType(walker, node), value });
    walker.read(node.get("body"));
  });
};

const readBinary: Rule = (node, walker) => {
  const [left = null, right] = walker.readAll(node.named);
  const operator = node.get("operator")?.type ?? "";
  if (/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(operator)) return { builtin: "boolean" };
  return left === STRING || right === STRING ? STRING : null;
};

/** An enum's constant stands here with no prefix. */
const readSwitchLabel: Rule = (node, walker) => {
  walker.readRest(node);
  for (const name of node.findAll("identifier")) walker.useMember(null, name, "key");
};

export const EXPRESSION_RULES: Rules = {
  identifier: readName,
  this: giveReceiver,
  super: giveSuper,
  null_literal: giveNothing,
  string_literal: () => STRING,
  character_literal: giveBuiltin("char"),
  ...forTypes("true false", giveBuiltin("boolean")),
  ...forTypes("decimal_integer_literal hex_integer_literal", ({ text }) => ({
    builtin: /l$/i.test(text) ? "long" : "int",
  })),
  decimal_floating_point_literal: ({ text }) => ({ builtin: /f$/i.test(text) ? "float" : "double" }),
  class_literal: giveBuiltin("Class"),
  method_invocation: readInvocation,
  field_access: readFieldAccess,
  object_creation_expression: readCreation,
  array_creation_expression: (node, walker) => createArray(passFirst(node, walker, null) ?? null),
  method_reference: readMethodReference,
  lambda_expression: readLambda,
  array_access: readIndex,
  binary_expression: readBinary,
  ternary_expression: readChoice,
  ...forTypes("parenthesized_expression cast_expression unary_expression", passFirst),
  assignment_expression: passLast,
  instanceof_expression(node, walker) {
    walker.readRest(node, node.get("right"), node.get("name"));
    walker.declareVariable(node.get("name"), { type: walker.read(node.get("right")) });
    return { builtin: "boolean" };
  },
  enhanced_for_statement: readLoop,
  switch_label: readSwitchLabel,
  labeled_statement: (node, walker) => walker.readRest(node, node.named[0]),
  ...forTypes("break_statement continue_statement", ignore),
  ...forTypes("block for_statement catch_clause try_with_resources_statement switch_block", readInBlock),
};
