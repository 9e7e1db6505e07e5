import type { Expression, UseKind } from "@gromit/fact/internal";
import { forTypes, giveSuper, passFirst, readAnyChild } from "../../../bindings/common-rules.js";
import { createInstance, NO_VALUE } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";

const GLOBAL = { namespace: "" };

const listParts = (node: TreeNode): TreeNode[] =>
  node.type === "name" ? [node] : node.named.flatMap(listParts);
const isPrivate = (node: TreeNode) => node.find("visibility_modifier")?.text === "private" || undefined;

/** The class, function or constant that a name stands for. */
export function readName(walker: Walker, node: TreeNode | undefined, kind: UseKind): Expression {
  if (!node) return null;
  if (node.text === "parent") return giveSuper(node, walker, null) ?? null;
  const owner =
    node.text === "self" || node.text === "static" ? walker.findEnclosing("type", "interface") : undefined;
  if (owner !== undefined) return { scope: owner };
  if (node.type !== "name" && node.type !== "qualified_name") return walker.read(node);
  return walker.usePath(listParts(node), kind, node.text.startsWith("\\") ? GLOBAL : undefined);
}

const readNamespace: Rule = (node, walker) => {
  const namespace = node.get("name")?.text.replaceAll("\\", ".") ?? "";
  walker.scope = walker.addScope({ kind: "namespace", namespace, parent: 0 });
  walker.readAll(node.get("body")?.named);
};

const readImports: Rule = (node, walker) => {
  const group = node.find("namespace_name");
  const prefix = group ? { namespace: group.text.replaceAll("\\", ".") } : GLOBAL;
  for (const clause of (node.get("body") ?? node).findAll("namespace_use_clause")) {
    const parts = listParts(clause.named[0] ?? clause);
    const value = walker.usePath(parts, "import", prefix);
    const name = clause.get("alias") ?? parts.at(-1);
    const use = clause.get("alias") && walker.mark(value, "import");
    if (use) use.as = name?.text;
    if (name) walker.declare(name, { kind: "alias", value });
  }
};

const readBases: Rule = (node, walker) => {
  for (const base of node.findAll("name", "qualified_name"))
    walker.addBases([createInstance(readName(walker, base, "extends"))]);
};

const readClass: Rule = (node, walker) => {
  const name = node.get("name");
  const kind = node.type === "interface_declaration" ? "interface" : "type";
  const scope = walker.enter({ kind, name: name?.text }, () => {
    // A trait's methods come before those of the parent class.
    walker.read(node.get("body"));
    walker.readRest(node, name, node.get("body"));
  });
  walker.define(node, name, "type", scope);
  return { scope };
};

const readFunction: Rule = (node, walker) => {
  const scope = walker.enter({ kind: "function" }, (own) => {
    walker.readAll([...node.getAll("attributes"), ...node.getAll("parameters")]);
    if (node.get("return_type")) walker.getScope(own).result = walker.read(node.get("return_type"));
    const body = walker.read(node.get("body"));
    if (node.type === "arrow_function") walker.addReturn(body);
  });
  walker.define(node, node.get("name"), "function", scope, { isPrivate: isPrivate(node) });
  return { scope };
};

const readParameter: Rule = (node, walker) => {
  const name = node.get("name");
  const type = node.get("type") && walker.read(node.get("type"));
  walker.readRest(node, name, node.get("type"));
  walker.declareParameter(name, node.type === "variadic_parameter" ? null : type);
  if (node.type === "property_promotion_parameter")
    walker.declareVariable(
      name?.find("name"),
      { type },
      { scope: walker.getScope().parent, isPrivate: isPrivate(node) },
    );
};

const readProperties: Rule = (node, walker) => {
  const type = node.get("type") && walker.read(node.get("type"));
  walker.readAll(node.getAll("attributes"));
  for (const element of node.findAll("property_element")) {
    const value = element.get("default_value") ? walker.read(element.get("default_value")) : NO_VALUE;
    walker.declareVariable(
      element.get("name")?.find("name"),
      { type, value },
      { isPrivate: isPrivate(node) },
    );
  }
};

export const DECLARATION_RULES: Rules = {
  namespace_definition: readNamespace,
  namespace_use_declaration: readImports,
  ...forTypes(
    "class_declaration interface_declaration trait_declaration enum_declaration anonymous_class",
    readClass,
  ),
  ...forTypes("base_clause class_interface_clause use_declaration", readBases),
  ...forTypes("function_definition method_declaration anonymous_function arrow_function", readFunction),
  ...forTypes("simple_parameter variadic_parameter property_promotion_parameter", readParameter),
  property_declaration: readProperties,
  const_element: (node, walker) =>
    walker.declareVariable(node.named[0], { value: walker.read(node.named[1]) }),
  enum_case(node, walker) {
    walker.read(node.get("value"));
    walker.declareVariable(node.get("name"), { type: { instance: { scope: walker.scope } } });
  },
  named_type: (node, walker) =>
    node.text === "static" ? walker.receiver : createInstance(readName(walker, node.named[0], "type")),
  primitive_type: ({ text }) =>
    /^(?:null|void|false|never)$/.test(text)
      ? NO_VALUE
      : /^(?:string|int|float|bool)$/.test(text)
        ? { builtin: text }
        : null,
  optional_type: passFirst,
  ...forTypes("union_type intersection_type type_list", readAnyChild),
};
