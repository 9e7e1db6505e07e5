import {
  forTypes,
  giveBuiltin,
  passField,
  passFirst,
  readInBlock,
  readIndex,
} from "../../../bindings/common-rules.js";
import { readLastName, readTypeName, toWordSet } from "../../../bindings/expressions.js";
import { createParsedReader } from "../../../bindings/parsed-reader.js";
import type { Rule, Rules } from "../../../bindings/walker.js";
import { rust } from "../rust.js";
import { ITEM_RULES, POINTERS, readFunction } from "./items.js";
import { readPath, readTokens } from "./paths.js";
import { declarePattern } from "./patterns.js";

const PRELUDE = `AsMut AsRef Box Clone Copy Debug Default Drop Eq Err Fn FnMut FnOnce From Hash Into IntoIterator Iterator
  None Ok Option Ord PartialEq PartialOrd Result Send Sized Some String Sync ToString Vec assert assert_eq drop format
  matches panic println vec write writeln AsyncFn DoubleEndedIterator ExactSizeIterator Extend FromIterator ToOwned
  TryFrom TryInto Unpin bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize`;

const readCall: Rule = (node, walker) => {
  const callee = walker.read(node.get("function"));
  const nodes = node.get("arguments")?.named;
  const owner = callee !== null && typeof callee === "object" && "member" in callee ? callee.of : null;
  if (POINTERS.has(readLastName(readTypeName(owner)) ?? "") && owner !== readTypeName(owner))
    return walker.readAll(nodes)[0];
  if (callee === "Some" || callee === "Ok")
    return { builtin: "Option", typeArguments: walker.readAll(nodes) };
  const result = walker.readCall(callee, nodes);
  // Both are mostly derived, and so are declared nowhere.
  return /^(?:clone|default)$/.test(readLastName(callee) ?? "") ? owner : result;
};

const readStruct: Rule = (node, walker) => {
  const type = walker.read(node.get("name"));
  for (const field of node.get("body")?.named ?? []) {
    const isShorthand = field.type === "shorthand_field_initializer";
    walker.useMember(type, isShorthand ? field.named[0] : field.get("field"), "key");
    walker.readRest(field, field.get("field"));
  }
  return type;
};

const readLet: Rule = (node, walker) => {
  const value = walker.read(node.get("value"));
  walker.read(node.get("alternative"));
  const type = node.get("type") && walker.read(node.get("type"));
  declarePattern(
    walker,
    node.get("pattern"),
    node.type === "for_expression" ? { item: value } : (type ?? value),
  );
};

const readMatch: Rule = (node, walker) => {
  const value = walker.read(node.get("value"));
  for (const arm of node.get("body")?.named ?? []) {
    walker.enter({ kind: "block" }, () => {
      declarePattern(walker, arm.get("pattern"), value);
      walker.read(arm.get("value"));
    });
  }
};

const EXPRESSION_RULES: Rules = {
  ...forTypes("identifier scoped_identifier", (node, walker) => readPath(walker, node, "reference")),
  self: () => "self",
  string_literal: giveBuiltin("str"),
  field_expression(node, walker) {
    const [of, field] = [walker.read(node.get("value")), node.get("field")];
    return walker.useMember(of, field);
  },
  call_expression: readCall,
  generic_function: passField("function"),
  struct_expression: readStruct,
  try_expression: (node, walker) => ({ element: walker.read(node.named[0]) }),
  index_expression: readIndex,
  tuple_expression: (node, walker) => ({ tuple: walker.readAll(node.named) }),
  ...forTypes("await_expression parenthesized_expression unary_expression", passFirst),
  reference_expression: passField("value"),
  type_cast_expression: passField("type"),
  closure_expression: (node, walker, expected) => ({ scope: readFunction(walker, node, expected) }),
  macro_invocation(node, walker) {
    readPath(walker, node.get("macro"), "call");
    walker.read(node.find("token_tree"));
  },
  token_tree: (node, walker) => readTokens(walker, node),
  // Only what is derived names a definition.
  attribute: (node, walker) => (node.named[0]?.text === "derive" ? walker.read(node.get("arguments")) : null),
  ...forTypes("let_declaration let_condition", readLet),
  for_expression(node, walker) {
    walker.enter({ kind: "block" }, () => {
      readLet(node, walker, null);
      walker.read(node.get("body"));
    });
  },
  match_expression: readMatch,
  ...forTypes("block if_expression while_expression", readInBlock),
};

export const rustReader = createParsedReader({
  pack: rust,
  dialect: {
    family: "Rust",
    separatesMethods: true,
    hasTraits: true,
    extensionsIn: "repository",
    builtins: toWordSet(PRELUDE),
    nameSubmodule: (specifier, name) => `${specifier}::${name}`,
    namePackage: (name) => (/^[a-z]/.test(name) ? name : undefined),
    mayBeOwnModule: (specifier) => /^(?:crate|self|super)\b/.test(specifier),
  },
  rules: { ...ITEM_RULES, ...EXPRESSION_RULES },
});
