import type { Expression } from "@gromit/fact/internal";
import { forTypes, giveBuiltinOfText, passLast } from "../../../bindings/common-rules.js";
import {
  addTypeArguments,
  createEither,
  createInstance,
  readTypeName,
} from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";

export const createArray = (element: Expression): Expression => ({
  builtin: "array",
  typeArguments: [element],
});

const listParts = (name: TreeNode): TreeNode[] =>
  name.children.length === 0 ? [name] : name.named.flatMap(listParts);

const isPrivate = (node: TreeNode) => node.find("modifiers")?.find("private") && true;

const readImport: Rule = (node, walker) => {
  const [first, ...rest] = listParts(node.named[0] ?? node);
  const value = walker.usePath(rest, "import", { namespace: first?.text ?? "" });
  const last = rest.at(-1);
  if (node.find("asterisk")) walker.open(value);
  else if (last) walker.declare(last, { kind: "alias", value });
};

const readType: Rule = (node, walker) => {
  walker.read(node.find("modifiers"));
  const kind = /^(?:interface|annotation)/.test(node.type) ? "interface" : "type";
  const scope = walker.enter({ kind, name: node.get("name")?.text }, () => {
    walker.read(node.get("type_parameters"));
    for (const clause of node.findAll("superclass", "super_interfaces", "extends_interfaces"))
      for (const base of (clause.find("type_list") ?? clause).named) walker.addBase(walker.read(base));
    if (node.type === "enum_declaration") walker.addBases([{ builtin: "Enum" }]);
    for (const component of node.get("parameters")?.named ?? []) readRecordComponent(walker, component);
    walker.read(node.get("permits"));
    walker.read(node.get("body"));
  });
  walker.define(node, node.get("name"), "type", scope);
};

/** It is a field, and a method that gives the field. */
function readRecordComponent(walker: Walker, node: TreeNode): void {
  walker.read(node.find("modifiers"));
  const type = walker.read(node.get("type"));
  walker.declareVariable(node.get("name"), { type }, { isImplicit: true });
  walker.define(node, node.get("name"), "function", walker.addScope({ kind: "function", result: type }));
}

export function readAnonymousClass(walker: Walker, body: TreeNode | undefined, base: Expression): Expression {
  return body
    ? { instance: { scope: walker.enter({ kind: "type", bases: [base] }, () => walker.read(body)) } }
    : base;
}

const readMethod: Rule = (node, walker) => {
  const [name, resultType] = [node.get("name"), node.get("type")];
  const scope = walker.enter({ kind: "function" }, (own) => {
    walker.read(node.get("type_parameters"));
    walker.getScope(own).result = walker.read(resultType);
    walker.readRest(node, name, resultType, node.get("type_parameters"));
  });
  walker.define(node, name, resultType ? "function" : "constructor", scope, { isPrivate: isPrivate(node) });
};

const readParameter: Rule = (node, walker) => {
  walker.read(node.find("modifiers"));
  const type = walker.read(node.get("type"));
  walker.declareParameter(node.get("name"), node.get("dimensions") ? createArray(type) : type);
};

const readRestParameter: Rule = (node, walker) => {
  const declarator = node.find("variable_declarator");
  const type = walker.readAll(node.named.filter((child) => child !== declarator)).at(-1) ?? null;
  walker.addParameter({ type, isRest: true });
  walker.declareVariable(declarator?.get("name"), { type: createArray(type) });
};

/** Undefined for `var`. */
export function readDeclaredType(walker: Walker, node: TreeNode): Expression | undefined {
  walker.read(node.find("modifiers"));
  const type = node.get("type");
  return !type || type.text === "var" ? undefined : walker.read(type);
}

const readVariables: Rule = (node, walker) => {
  if (!node.get("type")) return walker.readRest(node);
  const type = readDeclaredType(walker, node);
  for (const declarator of node.type === "resource" ? [node] : node.getAll("declarator")) {
    const value = walker.read(declarator.get("value"), type);
    const own = declarator.get("dimensions") ? createArray(type ?? null) : type;
    walker.declareVariable(
      declarator.get("name"),
      { type: own, value },
      { isPrivate: isPrivate(node), endLine: node.endLine },
    );
  }
};

const readEnumConstant: Rule = (node, walker) => {
  const type = { instance: { scope: walker.scope } };
  walker.readAll([...node.findAll("modifiers"), ...node.getAll("arguments")]);
  readAnonymousClass(walker, node.get("body"), type);
  walker.declareVariable(node.get("name"), { type });
};

const readAnnotation: Rule = (node, walker) => {
  const annotation = createInstance(walker.usePath(listParts(node.get("name") ?? node), "type"));
  for (const argument of node.get("arguments")?.named ?? []) {
    walker.useMember(annotation, argument.get("key"), "call");
    walker.read(argument.get("value") ?? argument);
  }
};

export const DECLARATION_RULES: Rules = {
  package_declaration(node, walker) {
    walker.getScope().namespace = node.find("scoped_identifier", "identifier")?.text;
  },
  module_declaration: () => null,
  import_declaration: readImport,
  ...forTypes(
    "class_declaration record_declaration enum_declaration interface_declaration annotation_type_declaration",
    readType,
  ),
  ...forTypes(
    "method_declaration constructor_declaration compact_constructor_declaration annotation_type_element_declaration",
    readMethod,
  ),
  formal_parameter: readParameter,
  spread_parameter: readRestParameter,
  ...forTypes("field_declaration constant_declaration local_variable_declaration resource", readVariables),
  enum_constant: readEnumConstant,
  ...forTypes("annotation marker_annotation", readAnnotation),
  type_parameter: (node, walker) =>
    walker.declareTypeParameter(
      node.find("type_identifier"),
      walker.readAll(node.find("type_bound")?.named)[0],
    ),
  catch_formal_parameter: (node, walker) =>
    walker.declareVariable(node.get("name"), {
      type: createEither(walker.readAll(node.find("catch_type")?.named)),
    }),
  ...forTypes("type_pattern record_pattern_component", (node, walker) =>
    walker.declareVariable(node.find("identifier"), { type: walker.read(node.named[0]) }),
  ),

  type_identifier: (node, walker) => walker.useType(node),
  scoped_type_identifier: (node, walker) =>
    createInstance(walker.useMember(readTypeName(walker.read(node.named[0])), node.named.at(-1), "type")),
  generic_type: (node, walker) =>
    addTypeArguments(walker.read(node.named[0]), walker.readAll(node.find("type_arguments")?.named)),
  array_type: (node, walker) => createArray(walker.read(node.get("element"))),
  ...forTypes("wildcard annotated_type", passLast),
  ...forTypes("integral_type floating_point_type boolean_type", giveBuiltinOfText),
};
