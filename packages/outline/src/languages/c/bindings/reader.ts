import {
  forTypes,
  giveBuiltinOfText,
  giveNothing,
  giveReceiver,
  passFirst,
  readChoice,
  readInBlock,
  readIndex,
} from "../../../bindings/common-rules.js";
import { toWordSet } from "../../../bindings/expressions.js";
import { createParsedReader } from "../../../bindings/parsed-reader.js";
import type { Rule, Rules } from "../../../bindings/walker.js";
import { c, chooseGrammar } from "../c.js";
import { blankMacros } from "../macros.js";
import { DECLARATION_RULES } from "./declarations.js";
import { listParts, readName, readTemplateArguments, readType } from "./names.js";

/** Each gives a value of its template argument. */
const GIVE_TYPE = toWordSet("static_cast dynamic_cast reinterpret_cast const_cast make_unique make_shared");

const readCall: Rule = (node, walker) => {
  const written = node.get("function");
  const nodes = node.get("arguments")?.named;
  if (!written || !GIVE_TYPE.has(listParts(written).at(-1)?.text ?? ""))
    return walker.readCall(walker.read(written), nodes);
  walker.readAll(nodes);
  return readTemplateArguments(walker, written)[0];
};

const readField: Rule = (node, walker) => {
  const of = walker.read(node.get("argument"));
  readTemplateArguments(walker, node.get("field"));
  return walker.useMember(of, listParts(node.get("field")).at(-1));
};

const readInitializers: Rule = (node, walker, expected) => {
  for (const item of node.named) {
    const field = item.find("field_designator");
    const member = walker.useMember(expected, field?.named[0], "key");
    if (item.type !== "initializer_pair") walker.read(item, expected);
    else {
      walker.readAll(item.findAll("subscript_designator"));
      walker.read(item.get("value"), field ? member : expected);
    }
  }
  return expected;
};

const EXPRESSION_RULES: Rules = {
  ...forTypes(
    "identifier qualified_identifier template_function",
    (node, walker) => readName(walker, node, "reference").name,
  ),
  ...forTypes("type_identifier template_type", (node, walker) => readType(walker, node)),
  type_descriptor(node, walker) {
    walker.readRest(node, node.get("type"));
    return readType(walker, node.get("type"));
  },
  ...forTypes("primitive_type sized_type_specifier", giveBuiltinOfText),
  this: giveReceiver,
  null: giveNothing,
  call_expression: readCall,
  field_expression: readField,
  subscript_expression: readIndex,
  new_expression: (node, walker) =>
    walker.readConstruction(readType(walker, node.get("type")), node.get("arguments")?.named),
  ...forTypes("cast_expression compound_literal_expression", (node, walker) => {
    const type = readType(walker, node.get("type"));
    walker.read(node.get("value"), type);
    return type;
  }),
  initializer_list: readInitializers,
  field_initializer(node, walker) {
    const name = node.find("field_identifier");
    walker.useName(name);
    walker.readRest(node, name);
  },
  ...forTypes("parenthesized_expression pointer_expression", passFirst),
  conditional_expression: readChoice,
  lambda_expression(node, walker) {
    walker.enter({ kind: "function" }, () => walker.readRest(node));
  },
  ...forTypes("compound_statement for_statement if_statement while_statement catch_clause", readInBlock),
};

export const cReader = createParsedReader({
  pack: c,
  prepare: (text, grammar) => ({ text: blankMacros(text), grammar: chooseGrammar(text, grammar) }),
  dialect: {
    family: "C",
    sharing: "namespace",
    hasImplicitReceiver: true,
    hasOverloads: true,
    hasPointers: true,
    extensionsIn: "repository",
  },
  rules: { ...DECLARATION_RULES, ...EXPRESSION_RULES },
});
