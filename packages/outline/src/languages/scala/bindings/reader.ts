import type { Expression } from "@gromit/fact/internal";
import {
  forTypes,
  giveBuiltin,
  giveNothing,
  giveSuper,
  passFirst,
  passLast,
  readChoice,
  readReturn,
  readTypeName,
} from "../../../bindings/common-rules.js";
import {
  addTypeArguments,
  createEither,
  createInstance,
  createParameter,
  toWordSet,
} from "../../../bindings/expressions.js";
import { createParsedReader } from "../../../bindings/parsed-reader.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";
import { scala } from "../scala.js";
import { DECLARATION_RULES, readBases } from "./declarations.js";
import { PACKAGE_RULES } from "./packages.js";
import { declarePattern } from "./patterns.js";

const BUILTINS = `Any AnyRef Array Boolean Byte Char Double Either Exception Float Int Iterable Iterator Left List Long
  Map Nil None Nothing Option Right Seq Set Some String Throwable Unit Vector assert identity implicitly print println
  require summon`;

/** Reads in a new block, whose names end with it. So a value that is one of those names is unknown outside. */
function readInside(walker: Walker, read: () => Expression): Expression {
  const before = walker.order;
  let value: Expression = null;
  walker.enter({ kind: "block" }, () => {
    value = read();
  });
  return walker.order === before ? value : null;
}

const readBlock: Rule = (node, walker, expected) =>
  readInside(walker, () => passLast(node, walker, expected) ?? null);

const readCall: Rule = (node, walker) => {
  const written = node.get("arguments");
  return walker.readCall(
    walker.read(node.get("function")),
    written?.type === "arguments" ? written.named : written && [written],
  );
};

const readInfix: Rule = (node, walker) => {
  const [left, operator, right] = [node.get("left"), node.get("operator"), node.get("right")];
  // An operator that ends in a colon is a method of what follows it.
  const [receiver, argument] = operator?.text.endsWith(":") ? [right, left] : [left, right];
  const member = walker.useMember(walker.read(receiver), operator);
  return walker.readCall(
    member,
    argument?.type === "tuple_expression" ? argument.named : argument && [argument],
  );
};

const readLambda: Rule = (node, walker, expected) => {
  const written = node.getAll(node.type === "lambda_expression" ? "parameters" : "lambda_start")[0];
  walker.enter({ kind: "block" }, () => {
    for (const [place, parameter] of (written?.type === "bindings"
      ? written.named
      : written
        ? [written]
        : []
    ).entries()) {
      const type = parameter.get("type") && walker.read(parameter.get("type"));
      walker.declareVariable(parameter.get("name") ?? parameter, {
        type,
        value: createParameter(expected, place),
      });
    }
    walker.readRest(node, written);
  });
};

const readConstruction: Rule = (node, walker) => {
  const body = node.find("template_body");
  if (!body && node.named[0]?.type !== "compound_type")
    return walker.readConstruction(walker.read(node.named[0]), node.find("arguments")?.named);
  const scope = walker.enter({ kind: "type" }, () => {
    readBases(walker, node);
    if (body) walker.readRest(body);
  });
  return { instance: { scope } };
};

const readEnumerator: Rule = (node, walker) => {
  const source = node.findAfter("<-") ?? node.findAfter("=");
  const pattern = source && node.named[0];
  const value = walker.read(source);
  declarePattern(walker, pattern, node.find("<-") ? { item: value } : value);
  walker.readRest(node, pattern, source);
};

const listPath = (node: TreeNode): TreeNode[] =>
  node.type.startsWith("stable_") ? node.named.flatMap(listPath) : [node];

const EXPRESSION_RULES: Rules = {
  identifier(node, walker) {
    if (node.text === "super") return giveSuper(node, walker, null);
    return node.text === "this" ? walker.receiver : walker.useName(node);
  },
  null_literal: giveNothing,
  ...forTypes("string interpolated_string", giveBuiltin("String")),
  integer_literal: (node) => ({ builtin: /l$/i.test(node.text) ? "Long" : "int" }),
  boolean_literal: giveBuiltin("Boolean"),
  interpolated_string_expression: (node, walker) => {
    const value = walker.read(node.named.at(-1));
    return /^(?:s|f|raw)$/.test(node.get("interpolator")?.text ?? "")
      ? value
      : walker.useMember(null, node.get("interpolator")) && null;
  },
  field_expression: (node, walker) => walker.useMember(walker.read(node.get("value")), node.get("field")),
  postfix_expression(node, walker) {
    const [receiver, name] = [walker.read(node.named[0]), node.named[1]];
    return name?.text === "_" ? null : walker.useMember(receiver, name);
  },
  stable_identifier: (node, walker) => walker.usePath(listPath(node), "reference"),
  call_expression: readCall,
  arguments: (node, walker) => void walker.readCall(null, node.named),
  generic_function(node, walker) {
    const [type] = walker.readAll(node.get("type_arguments")?.named);
    const callee = walker.read(node.get("function"));
    return node.get("function")?.get("field")?.text === "asInstanceOf" ? type : callee;
  },
  assignment_expression(node, walker, expected) {
    const left = node.get("left");
    // As an argument, it names a parameter.
    const isNamed =
      left?.type === "identifier" &&
      expected !== null &&
      typeof expected === "object" &&
      "parameter" in expected;
    if (isNamed) walker.useMember(null, left, "key");
    walker.readRest(node, isNamed ? left : undefined);
  },
  infix_expression: readInfix,
  instance_expression: readConstruction,
  ...forTypes("lambda_expression colon_argument", readLambda),
  ...forTypes("block indented_block", readBlock),
  for_expression: (node, walker) => void walker.enter({ kind: "block" }, () => walker.readRest(node)),
  enumerator: readEnumerator,
  case_clause(node, walker) {
    walker.enter({ kind: "block" }, () => {
      declarePattern(walker, node.get("pattern"));
      walker.readRest(node, node.get("pattern"));
    });
  },
  if_expression: readChoice,
  return_expression: readReturn,
  parenthesized_expression: passFirst,
  ascription_expression: passLast,

  type_identifier: readTypeName,
  stable_type_identifier(node, walker) {
    const path = listPath(node);
    const name = path.pop();
    return createInstance(walker.useMember(walker.usePath(path, "reference"), name, "type"));
  },
  generic_type: (node, walker) =>
    addTypeArguments(walker.read(node.get("type")), walker.readAll(node.get("type_arguments")?.named)),
  compound_type: (node, walker) => createEither(walker.readAll(node.named)),
  ...forTypes("lazy_parameter_type annotated_type", passFirst),
  applied_constructor_type: passFirst,
  function_type(node, walker) {
    const scope = walker.enter({ kind: "function" }, (own) => {
      for (const type of walker.readAll(node.get("parameter_types")?.named)) walker.addParameter({ type });
      walker.getScope(own).result = walker.read(node.get("return_type"));
    });
    return { scope };
  },
};

export const scalaReader = createParsedReader({
  pack: scala,
  dialect: {
    family: "Java",
    sharing: "namespace",
    hasImplicitReceiver: true,
    hasOverloads: true,
    extensionsIn: "repository",
    constructorName: "apply",
    builtins: toWordSet(BUILTINS),
  },
  rules: { ...PACKAGE_RULES, ...DECLARATION_RULES, ...EXPRESSION_RULES },
});
