import type { Expression } from "@gromit/fact/internal";
import {
  forTypes,
  giveBuiltin,
  giveNothing,
  giveSuper,
  passFirst,
  readChoice,
  readInBlock,
  readIndex,
  readName,
} from "../../../bindings/common-rules.js";
import { createEither, createList, toWordSet } from "../../../bindings/expressions.js";
import { createParsedReader } from "../../../bindings/parsed-reader.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";
import { csharp, removeConditions } from "../csharp.js";
import { DECLARATION_RULES, readParameters, readType } from "./declarations.js";

const BUILTINS = `Action Array Attribute Console Convert DateTime Dictionary Directory Enum Exception File Func Guid
  IDisposable IEnumerable List Math Path Stream String Task TimeSpan Type Uri nameof`;

/** `this` and `base` are keywords, and no nodes of their own. */
function readReceiver(walker: Walker, node: TreeNode | undefined): Expression {
  if (node?.text === "this") return walker.receiver;
  return node?.text === "base" ? (giveSuper(node, walker, null) ?? null) : walker.read(node);
}

/** Gives the name of `Name<T>`, having read its type arguments. */
function readSimpleName(walker: Walker, node: TreeNode | undefined): TreeNode | undefined {
  for (const type of node?.find("type_argument_list")?.named ?? []) readType(walker, type);
  return node?.type === "generic_name" ? node.named[0] : node;
}

const readConditionalAccess: Rule = (node, walker) => {
  const receiver = readReceiver(walker, node.get("condition"));
  const member = node.find("member_binding_expression");
  walker.read(node.find("element_binding_expression"));
  return member
    ? walker.useMember(receiver, readSimpleName(walker, member.get("name")))
    : { element: receiver };
};

const readCreation: Rule = (node, walker, expected) => {
  const nodes = node.find("argument_list")?.named;
  const written = readType(walker, node.get("type"));
  if (written === undefined) walker.readAll(nodes);
  const instance = written === undefined ? expected : walker.readConstruction(written, nodes);
  for (const item of node.find("initializer_expression")?.named ?? []) {
    const key = item.type === "assignment_expression" ? item.get("left") : undefined;
    if (key?.type === "identifier") walker.read(item.get("right"), walker.useMember(instance, key, "key"));
    else walker.read(item);
  }
  return instance;
};

/** For a node with a `type`, and perhaps the `name` of a variable of it. */
const readTyped: Rule = (node, walker) => {
  const type = readType(walker, node.get("type"));
  walker.readRest(node, node.get("type"), node.get("name"));
  walker.declareVariable(node.get("name"), { type });
  return type;
};

const readLoop: Rule = (node, walker) => {
  walker.enter({ kind: "block" }, () => {
    const value = { item: walker.read(node.get("right")) };
    walker.declareVariable(node.get("left"), { type: readType(walker, node.get("type")), value });
    walker.read(node.get("body"));
  });
};

const readLambda: Rule = (node, walker, expected) => {
  walker.enter({ kind: "function", result: null }, () => {
    readParameters(walker, node.get("parameters"), expected);
    walker.readRest(node, node.get("parameters"));
  });
};

const EXPRESSION_RULES: Rules = {
  identifier: readName,
  generic_name: (node, walker) => walker.useName(readSimpleName(walker, node)),
  qualified_name: (node, walker) => readType(walker, node),
  predefined_type: ({ text }) => ({ builtin: text }),
  null_literal: giveNothing,
  ...forTypes(
    "string_literal verbatim_string_literal raw_string_literal interpolated_string_expression",
    giveBuiltin("string"),
  ),
  integer_literal: giveBuiltin("int"),
  boolean_literal: giveBuiltin("bool"),
  member_access_expression(node, walker) {
    const receiver = readReceiver(walker, node.get("expression"));
    return walker.useMember(receiver, readSimpleName(walker, node.get("name")));
  },
  conditional_access_expression: readConditionalAccess,
  invocation_expression: (node, walker) =>
    walker.readCall(walker.read(node.get("function")), node.get("arguments")?.named),
  argument(node, walker, expected) {
    const written = node.children.at(-1);
    const value = written?.isNamed ? walker.read(written, expected) : readReceiver(walker, written);
    // The place of a named one says nothing of which parameter it is for.
    return node.get("name") ? null : value;
  },
  ...forTypes("object_creation_expression implicit_object_creation_expression", readCreation),
  ...forTypes(
    "cast_expression declaration_expression declaration_pattern recursive_pattern catch_declaration default_expression",
    readTyped,
  ),
  array_creation_expression: (node, walker) => readTyped(node, walker, null) ?? createList(null),
  as_expression(node, walker) {
    walker.read(node.get("left"));
    return readType(walker, node.get("right"));
  },
  typeof_expression(node, walker) {
    readType(walker, node.get("type"));
    return { builtin: "Type" };
  },
  subpattern(node, walker) {
    if (node.find(":")) walker.useMember(null, node.named[0], "key");
    walker.read(node.named.at(-1));
  },
  binary_expression(node, walker) {
    const operands = walker.readAll(node.named);
    return node.get("operator")?.type === "??" ? createEither(operands) : null;
  },
  assignment_expression: (node, walker) => walker.read(node.get("right"), walker.read(node.get("left"))),
  conditional_expression: readChoice,
  element_access_expression: readIndex,
  ...forTypes(
    "parenthesized_expression await_expression postfix_unary_expression arrow_expression_clause",
    passFirst,
  ),
  return_statement: (node, walker) => walker.read(node.named[0], walker.expectedResult),
  ...forTypes("lambda_expression anonymous_method_expression", readLambda),
  foreach_statement: readLoop,
  ...forTypes(
    "block for_statement using_statement catch_clause switch_section switch_expression_arm",
    readInBlock,
  ),
};

export const csharpReader = createParsedReader({
  pack: csharp,
  // A use counts in any branch.
  prepare: (text, grammar) => ({ text: removeConditions(text), grammar }),
  dialect: {
    family: "C#",
    sharing: "namespace",
    hasImplicitReceiver: true,
    hasOverloads: true,
    reopensTypes: true,
    projectWord: "global",
    builtins: toWordSet(BUILTINS),
  },
  rules: { ...DECLARATION_RULES, ...EXPRESSION_RULES },
});
