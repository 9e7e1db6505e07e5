import type { Expression } from "@gromit/fact/internal";
import { forTypes, passFirst, passLast } from "../../../bindings/common-rules.js";
import { createInstance, readLastName, readTypeName } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";

const TYPES = ["user_type", "nullable_type", "function_type", "parenthesized_type", "non_nullable_type"];

const findType = (node: TreeNode) => node.find(...TYPES);
const isPrivate = (node: TreeNode) =>
  node.find("modifiers")?.find("visibility_modifier")?.text === "private" || undefined;

/** The type before the dot of `fun Cart.total()`. */
function findReceiverType(node: TreeNode): TreeNode | undefined {
  const dot = node.children.findIndex(({ type }) => type === ".");
  return node.children[dot - 1];
}

const readImport: Rule = (node, walker) => {
  const [first, ...rest] = node.find("qualified_identifier")?.named ?? [];
  const value = walker.usePath(rest, "import", { namespace: first?.text ?? "" });
  const alias = node.findAfter("as");
  const use = alias && walker.mark(value, "import");
  if (use) use.as = alias.text;
  const name = alias ?? rest.at(-1);
  if (node.find("*")) walker.open(value);
  else if (name) walker.declare(name, { kind: "alias", value });
};

function readClassBody(walker: Walker, node: TreeNode): void {
  walker.read(node.find("type_parameters"));
  for (const parameter of node.find("primary_constructor")?.find("class_parameters")?.named ?? []) {
    const type = walker.read(findType(parameter));
    walker.readAll([...parameter.findAll("modifiers"), parameter.findAfter("=") ?? []].flat());
    walker.declareVariable(
      parameter.find("identifier"),
      { type },
      { isImplicit: parameter.find("val", "var") ? undefined : true },
    );
  }
  for (const base of node.find("delegation_specifiers")?.named ?? [])
    walker.addBases([walker.read(base.named.at(-1))]);
  walker.read(node.find("class_body", "enum_class_body"));
}

const readClass: Rule = (node, walker) => {
  walker.read(node.find("modifiers"));
  const name = node.get("name");
  const scope = walker.enter({ kind: node.find("interface") ? "interface" : "type", name: name?.text }, () =>
    readClassBody(walker, node),
  );
  walker.define(node, name, "type", scope, { isPrivate: isPrivate(node) });
  return { instance: { scope } };
};

function readParameters(walker: Walker, list: TreeNode | undefined): void {
  const children = list?.children ?? [];
  for (const [at, child] of children.entries()) {
    if (child.type !== "parameter") {
      walker.read(child);
      continue;
    }
    const type = walker.read(findType(child));
    const isRest = children[at - 1]?.text.includes("vararg") || undefined;
    walker.addParameter({ type, isRest, isOptional: children[at + 1]?.type === "=" || undefined });
    walker.declareVariable(child.find("identifier"), { type: isRest ? null : type });
  }
}

/** An extension is found both as a member of its receiver and as a name in its package. */
function inExtension(walker: Walker, receiverType: TreeNode | undefined, read: () => void): void {
  if (!receiverType) {
    read();
    return;
  }
  const type = walker.read(receiverType);
  const { namespace } = walker.getScope();
  const extension = {
    kind: "extension",
    extends: type,
    name: readLastName(readTypeName(type)),
    namespace,
  } as const;
  walker.enter(extension, () => walker.withReceiver(type, read));
}

const readFunction: Rule = (node, walker) => {
  walker.read(node.find("modifiers"));
  inExtension(walker, findReceiverType(node), () => {
    const scope = walker.enter({ kind: "function" }, (own) => {
      walker.read(node.find("type_parameters"));
      readParameters(walker, node.find("function_value_parameters"));
      const result = node.find("constructor_delegation_call") ?? node.findAfter(":");
      if (result) walker.getScope(own).result = walker.read(result);
      walker.read(node.find("function_body", "block"));
    });
    walker.define(node, node.get("name"), "function", scope, { isPrivate: isPrivate(node) });
  });
};

/** Declares `a`, `a: T` or `(a, b)`. */
export function declareBinding(
  walker: Walker,
  binding: TreeNode | undefined,
  value: Expression,
  node = binding,
): void {
  if (!binding || !node) return;
  if (binding.type === "multi_variable_declaration") {
    for (const part of binding.named) declareBinding(walker, part, null);
    return;
  }
  const type = findType(binding) && walker.read(findType(binding));
  walker.declareVariable(
    binding.find("identifier"),
    { type, value },
    { isPrivate: isPrivate(node), endLine: node.endLine },
  );
}

const readProperty: Rule = (node, walker) => {
  const binding = node.find("variable_declaration", "multi_variable_declaration");
  const [receiverType, initializer] = [findReceiverType(node), node.findAfter("=")];
  inExtension(walker, receiverType, () => {
    walker.readRest(node, binding, receiverType, initializer);
    declareBinding(walker, binding, walker.read(initializer), node);
  });
};

export const DECLARATION_RULES: Rules = {
  package_header(node, walker) {
    walker.getScope().namespace = node.named[0]?.text.replaceAll("`", "");
  },
  import: readImport,
  ...forTypes("class_declaration object_declaration object_literal", readClass),
  // Its members are reached through its class.
  companion_object: (node, walker) => walker.readRest(node, node.get("name")),
  ...forTypes("function_declaration secondary_constructor anonymous_function getter setter", readFunction),
  function_body: (node, walker) =>
    node.find("=") ? walker.addReturn(walker.read(node.named[0])) : walker.readRest(node),
  property_declaration: readProperty,
  enum_entry(node, walker) {
    const type = { instance: { scope: walker.scope } };
    walker.enter({ kind: "type", bases: [type] }, () => walker.readRest(node, node.find("identifier")));
    walker.declareVariable(node.find("identifier"), { type });
  },
  type_alias(node, walker) {
    const name = node.get("type");
    if (name) walker.declare(name, { kind: "type-alias", value: walker.read(node.findAfter("=")) });
  },
  type_parameter: (node, walker) =>
    walker.declareTypeParameter(node.find("identifier"), walker.read(findType(node))),
  constructor_invocation: (node, walker) =>
    walker.readConstruction(walker.read(node.named[0]), node.find("value_arguments")?.named),

  user_type: (node, walker) =>
    createInstance(
      walker.usePath(node.findAll("identifier"), "type"),
      walker.readAll(node.findAll("type_arguments").at(-1)?.named),
    ),
  ...forTypes("nullable_type parenthesized_type non_nullable_type explicit_delegation", passFirst),
  type_projection: passLast,
  function_type(node, walker) {
    const scope = walker.enter({ kind: "function" }, (own) => {
      for (const parameter of node.find("function_type_parameters")?.named ?? [])
        walker.addParameter({
          type: walker.read(parameter.type === "parameter" ? findType(parameter) : parameter),
        });
      walker.getScope(own).result = walker.readAll(node.findAll(...TYPES)).at(-1) ?? null;
    });
    return { scope };
  },
};
