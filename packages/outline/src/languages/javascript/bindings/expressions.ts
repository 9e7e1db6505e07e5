import type { Expression } from "@gromit/fact/internal";
import {
  forTypes,
  giveBuiltin,
  giveNothing,
  giveReceiver,
  giveSuper,
  passFirst,
  passLast,
  readChoice,
  readInBlock,
  readIndex,
  readName,
  readReturn,
} from "../../../bindings/common-rules.js";
import {
  createEither,
  createInstance,
  createList,
  createParameter,
  limitChain,
  readTypeName,
} from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";
import { getExports, readModule } from "./modules.js";

/** A list of data says enough of its elements in its first few. */
const MAX_ELEMENTS_KEPT = 4;

const readMember: Rule = (node, walker) => {
  const [object, property] = [node.get("object"), node.get("property")];
  if (object?.text === "module" && property?.text === "exports") return { scope: getExports(walker) };
  // The grammar reads `x as a.b.C` as the member C of `x as a.b`. Code that meant that would have brackets.
  if (object && isCutOffCast(object)) return createInstance(readCastPath(walker, node));
  const owner = walker.read(object);
  return property?.text === "prototype" ? createInstance(owner) : walker.useMember(owner, property);
};

function isCutOffCast(node: TreeNode | undefined): boolean {
  return node?.type === "as_expression" || node?.type === "satisfies_expression";
}

function readCastPath(walker: Walker, node: TreeNode): Expression {
  const [value, type] = node.get("object")?.named ?? [];
  walker.read(value);
  return walker.useMember(readTypeName(walker.read(type)), node.get("property"), "type");
}

const readCall: Rule = (node, walker) => {
  const [callee, written] = [node.get("function"), node.get("arguments")];
  const nodes = written?.type === "arguments" ? written.named : written ? [written] : [];
  const isRequire = callee?.type === "identifier" && callee.text === "require";
  const module = isRequire || callee?.type === "import" ? readModule(nodes[0]) : null;
  if (module) return isRequire ? { defaultOf: module } : module;

  const value = walker.read(callee);
  const result = readKnownCall(walker, value, nodes) ?? walker.readCall(value, nodes);
  walker.read(node.get("type_arguments"));
  return result;
};

/** The few of the language's own functions through which a value keeps its members. */
function readKnownCall(
  walker: Walker,
  callee: Expression,
  nodes: readonly TreeNode[],
): Expression | undefined {
  if (callee === null || typeof callee === "string" || !("member" in callee)) return undefined;
  const { member, of } = callee;
  if (of === "Object" && /^(?:create|assign|freeze)$/.test(member))
    return { scope: walker.addScope({ kind: "object", bases: walker.readAll(nodes) }) };
  if (member !== "then") return undefined;
  // A promise is read as what it gives.
  walker.mark(callee, "call");
  walker.read(nodes[0], { scope: walker.addScope({ kind: "function", parameters: [{ type: of }] }) });
  walker.readAll(nodes.slice(1));
  return null;
}

const readNew: Rule = (node, walker) => {
  const type = walker.read(node.get("constructor"));
  walker.readCall(type, node.get("arguments")?.named);
  return createInstance(type, walker.readAll(node.get("type_arguments")?.named));
};

const readBinary: Rule = (node, walker, expected) => {
  const operator = node.get("operator")?.type;
  const isChoice = operator === "||" || operator === "??";
  const left = walker.read(node.get("left"), isChoice ? expected : null);
  const right = walker.read(node.get("right"), expected);
  if (operator === "instanceof") walker.narrow(node.get("left"), createInstance(right));
  return isChoice ? createEither([left, right]) : operator === "&&" ? right : null;
};

const readCast: Rule = (node, walker) => {
  const [value, type] = node.named;
  const declared = walker.read(type);
  const actual = walker.read(value, declared);
  return type && node.type === "as_expression" ? declared : actual;
};

const readArray: Rule = (node, walker, expected) => {
  const elements = node.named.map((item) =>
    item.type === "spread_element"
      ? { item: walker.read(item.named[0]) }
      : walker.read(item, expected && { element: limitChain(expected) }),
  );
  return createList(elements.length > 0 ? createEither(elements.slice(0, MAX_ELEMENTS_KEPT)) : null);
};

const readTag: Rule = (node, walker) => {
  const name = node.get("name");
  const isHtml = name?.type === "identifier" && /^[a-z]/.test(name.text);
  const component = isHtml ? null : walker.read(name);
  if (node.type !== "jsx_closing_element") walker.mark(component, "call");
  for (const part of node.named.filter((child) => child !== name)) {
    const [key, value] = part.named;
    const isProperty = part.type === "jsx_attribute" && component !== null;
    if (isProperty) walker.read(value, walker.useMember(createParameter(component, 0), key, "key"));
    else walker.read(part);
  }
};

export const EXPRESSION_RULES: Rules = {
  identifier: (node, walker) =>
    node.text === "exports" ? { scope: getExports(walker) } : walker.useName(node),
  shorthand_property_identifier_pattern: readName,
  this: giveReceiver,
  super: giveSuper,
  ...forTypes("null undefined", giveNothing),
  ...forTypes("string template_string", giveBuiltin("string")),
  number: giveBuiltin("number"),
  regex: giveBuiltin("RegExp"),
  ...forTypes("true false", giveBuiltin("boolean")),
  ...forTypes("member_expression nested_identifier", readMember),
  subscript_expression: readIndex,
  call_expression: readCall,
  new_expression: readNew,
  binary_expression: readBinary,
  ternary_expression: readChoice,
  ...forTypes(
    "parenthesized_expression await_expression non_null_expression instantiation_expression jsx_expression",
    passFirst,
  ),
  sequence_expression: passLast,
  ...forTypes("as_expression satisfies_expression", readCast),
  type_assertion: (node, walker) => {
    const type = walker.read(node.named[0]?.named[0]);
    walker.read(node.named[1], type);
    return type;
  },
  array: readArray,
  ...forTypes("jsx_opening_element jsx_self_closing_element jsx_closing_element", readTag),
  ...forTypes("statement_block for_statement switch_body class_static_block", readInBlock),
  return_statement: readReturn,
};
