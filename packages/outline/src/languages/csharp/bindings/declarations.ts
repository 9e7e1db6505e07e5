import type { Expression } from "@gromit/fact/internal";
import { forTypes } from "../../../bindings/common-rules.js";
import { createInstance, createList, readTypeName, toWordSet } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";

/** Each is read as what it holds. */
const WRAPPERS = toWordSet("Task ValueTask Nullable");

const hasModifier = (node: TreeNode, word: string) =>
  node.findAll("modifier").some(({ text }) => text === word);
const isPrivate = (node: TreeNode) => hasModifier(node, "private") || undefined;

/** The grammar has no nodes of its own for the names of types. Undefined for `var`. */
export function readType(
  walker: Walker,
  node: TreeNode | undefined,
  of?: Expression,
): Expression | undefined {
  const useName = (name: TreeNode | undefined) =>
    of === undefined ? walker.useName(name, "type") : walker.useMember(of, name, "type");
  switch (node?.type) {
    case undefined:
    case "implicit_type":
      return undefined;
    case "identifier":
      return node.text === "dynamic" ? null : createInstance(useName(node));
    case "generic_name": {
      const typeArguments = (node.find("type_argument_list")?.named ?? []).map(
        (each) => readType(walker, each) ?? null,
      );
      const name = useName(node.named[0]);
      return WRAPPERS.has(node.named[0]?.text ?? "")
        ? (typeArguments[0] ?? null)
        : createInstance(name, typeArguments);
    }
    case "qualified_name":
      return readType(
        walker,
        node.get("name"),
        readTypeName(readType(walker, node.get("qualifier")) ?? null),
      );
    case "alias_qualified_name":
      return readType(walker, node.get("name"), { namespace: "" });
    case "predefined_type":
      return { builtin: node.text };
    case "array_type":
      return createList(readType(walker, node.get("type")) ?? null);
    case "tuple_type":
      return { tuple: node.named.map((element) => readType(walker, element.get("type")) ?? null) };
    default:
      return readType(walker, node?.get("type")) ?? null;
  }
}

const readUsing: Rule = (node, walker) => {
  const alias = node.get("name");
  const value = readTypeName(readType(walker, node.named.at(-1)) ?? null);
  const use = walker.mark(value, "import");
  if (use && alias) use.as = alias.text;
  if (alias) walker.declare(alias, { kind: "alias", value });
  else {
    const opened = node.find("static") ? value : { namespace: node.named.at(-1)?.text ?? "" };
    walker.inScope(node.find("global") ? getProjectScope(walker) : walker.scope, () => walker.open(opened));
  }
};

function getProjectScope(walker: Walker): number {
  const file = walker.getScope(0);
  file.projectScope ??= walker.addScope({ kind: "block", parent: 0 });
  return file.projectScope;
}

/** Code in `A.B` also sees the names of `A`. */
const readNamespace: Rule = (node, walker) => {
  const outer = walker.scope;
  for (const name of node.get("name")?.text.split(".") ?? [])
    walker.scope = walker.addScope({ kind: "namespace", namespace: walker.qualify(name) });
  walker.read(node.get("body"));
  if (node.get("body")) walker.scope = outer;
};

const readTypeDeclaration: Rule = (node, walker) => {
  const name = node.get("name");
  walker.readAll(node.findAll("attribute_list"));
  const kind = node.type === "interface_declaration" ? "interface" : "type";
  const namespace = hasModifier(node, "partial") ? walker.qualify(name?.text ?? "") : undefined;
  const scope = walker.enter({ kind, name: name?.text, namespace }, () => {
    readTypeParameters(walker, node);
    for (const parameter of node.find("parameter_list")?.findAll("parameter") ?? [])
      walker.declareVariable(parameter.get("name"), { type: readType(walker, parameter.get("type")) });
    for (const base of node.find("base_list")?.named ?? []) {
      walker.read(base.type === "argument_list" ? base : base.find("argument_list"));
      if (base.type !== "argument_list") walker.addBase(readType(walker, base) ?? null);
    }
    walker.read(node.get("body"));
  });
  walker.define(node, name, "type", scope);
};

function readTypeParameters(walker: Walker, node: TreeNode): void {
  const constraints = new Map<string | undefined, Expression>();
  for (const clause of node.findAll("type_parameter_constraints_clause")) {
    const types = clause
      .findAll("type_parameter_constraint")
      .map((each) => readType(walker, each.get("type")));
    constraints.set(clause.named[0]?.text, types.find((type) => type !== undefined) ?? null);
  }
  for (const parameter of node.find("type_parameter_list")?.named ?? [])
    walker.declareTypeParameter(parameter.get("name"), constraints.get(parameter.get("name")?.text));
}

export function readParameters(
  walker: Walker,
  list: TreeNode | undefined,
  expected: Expression = null,
): void {
  if (list?.type === "implicit_parameter") walker.declareParameter(list, undefined, expected);
  for (const parameter of list?.findAll("parameter") ?? []) {
    const [name, fallback] = [parameter.get("name"), parameter.findAfter("=")];
    const type = readType(walker, parameter.get("type"));
    walker.readAll([...parameter.findAll("attribute_list"), ...(fallback ? [fallback] : [])]);
    if (hasModifier(parameter, "this")) walker.getScope().extends = type ?? null;
    if (fallback) {
      walker.addParameter({ type: type ?? null, isOptional: true });
      walker.declareVariable(name, { type });
    } else walker.declareParameter(name, type, expected);
  }
  // The grammar puts a `params` parameter straight into the list.
  const restType = readType(walker, list?.get("type"));
  if (restType === undefined) return;
  walker.addParameter({ type: { element: restType }, isRest: true });
  walker.declareVariable(list?.get("name"), { type: restType });
}

const readMethod: Rule = (node, walker) => {
  walker.readAll(node.findAll("attribute_list"));
  const scope = walker.enter({ kind: "function" }, (own) => {
    readTypeParameters(walker, node);
    readType(walker, node.find("explicit_interface_specifier")?.named[0]);
    walker.getScope(own).result = readType(walker, node.get("returns") ?? node.get("type")) ?? null;
    readParameters(walker, node.get("parameters"));
    walker.readAll(
      node.findAll("constructor_initializer", "block", "arrow_expression_clause", "accessor_list"),
    );
  });
  const kind =
    node.type === "constructor_declaration"
      ? "constructor"
      : node.type === "delegate_declaration"
        ? "type-alias"
        : "function";
  walker.define(node, node.get("name"), kind, scope, { isPrivate: isPrivate(node) });
};

const readProperty: Rule = (node, walker) => {
  const type = readType(walker, node.get("type")) ?? null;
  walker.enter({ kind: "function", result: type }, () => {
    walker.declareVariable({ text: "value", line: node.line }, { type });
    walker.readAll([...node.findAll("attribute_list"), ...node.getAll("accessors")]);
    walker.read(node.get("value"), type);
  });
  walker.declareVariable(node.get("name"), { type }, { endLine: node.endLine, isPrivate: isPrivate(node) });
};

const readVariables: Rule = (node, walker) => {
  const type = readType(walker, node.get("type"));
  for (const declarator of node.findAll("variable_declarator")) {
    const value = walker.read(declarator.findAfter("="), type);
    walker.declareVariable(declarator.get("name"), { type, value });
    for (const name of declarator.find("tuple_pattern")?.named ?? []) walker.declareVariable(name, {});
  }
};

/** `[Route]` names the class `RouteAttribute`. */
const readAttribute: Rule = (node, walker) => {
  const name = node.get("name");
  readType(walker, name);
  if (name?.type === "identifier") walker.useName({ text: `${name.text}Attribute`, line: name.line }, "type");
  walker.read(node.find("attribute_argument_list"));
};

export const DECLARATION_RULES: Rules = {
  using_directive: readUsing,
  ...forTypes("namespace_declaration file_scoped_namespace_declaration", readNamespace),
  ...forTypes(
    "class_declaration struct_declaration record_declaration interface_declaration enum_declaration",
    readTypeDeclaration,
  ),
  ...forTypes(
    `method_declaration constructor_declaration local_function_statement delegate_declaration operator_declaration
    conversion_operator_declaration indexer_declaration`,
    readMethod,
  ),
  ...forTypes("property_declaration event_declaration", readProperty),
  variable_declaration: readVariables,
  enum_member_declaration(node, walker) {
    walker.readRest(node, node.get("name"));
    walker.declareVariable(node.get("name"), { type: { instance: { scope: walker.scope } } });
  },
  attribute: readAttribute,
};
