// Classes, interfaces, enums, namespaces and object literals.
import type { Expression } from "@gromit/fact/internal";
import { forTypes } from "../../../bindings/common-rules.js";
import { createInstance, createMember, NO_VALUE } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";
import { readFunction } from "./functions.js";
import { isFunction, readMethodValue } from "./variables.js";

/** Undefined for a name that is computed, whose code it reads. */
function readKey(walker: Walker, node: TreeNode): TreeNode | undefined {
  const key = node.get("name") ?? node.get("property") ?? node.get("key");
  if (key?.children.length === 0) return key;
  walker.read(key);
  return undefined;
}

function isPrivate(node: TreeNode, key: TreeNode): true | undefined {
  return key.text.startsWith("#") || node.find("accessibility_modifier")?.text === "private" || undefined;
}

function readClass(walker: Walker, node: TreeNode): number {
  walker.readAll(node.getAll("decorator"));
  return walker.enter({ kind: "type", name: node.get("name")?.text }, () => {
    walker.read(node.get("type_parameters"));
    for (const clause of node.find("class_heritage")?.named ?? []) readHeritage(walker, clause);
    walker.read(node.get("body"));
  });
}

function readHeritage(walker: Walker, clause: TreeNode): void {
  if (clause.type === "implements_clause") {
    for (const type of clause.named) walker.addBase(walker.read(type));
    return;
  }
  const base = walker.read(clause.get("value") ?? clause);
  walker.addBase(createInstance(base, walker.readAll(clause.get("type_arguments")?.named)));
}

const readMethod: Rule = (node, walker, expected) => {
  const key = readKey(walker, node);
  walker.readAll(node.getAll("decorator"));
  const signature = key && expected && createMember(expected, key.text);
  const scope = walker.withReceiver(walker.receiver, () => readFunction(walker, node, signature));
  const value = node.find("get") ? { call: { scope } } : node.find("set") ? NO_VALUE : { scope };
  if (key) walker.define(node, key, "function", scope, { value, isPrivate: isPrivate(node, key) });
};

const readField: Rule = (node, walker) => {
  const key = readKey(walker, node);
  walker.readAll(node.getAll("decorator"));
  const type = node.get("type") && walker.read(node.get("type"));
  const value = node.get("value") ? walker.read(node.get("value"), type) : NO_VALUE;
  if (!key) return;
  const kind = isFunction(node.get("value")) ? "function" : "variable";
  walker.declareVariable(
    key,
    { type, value },
    { kind, endLine: node.endLine, isPrivate: isPrivate(node, key) },
  );
};

const readInterface: Rule = (node, walker) => {
  const scope = walker.enter({ kind: "interface", name: node.get("name")?.text }, () => {
    walker.read(node.get("type_parameters"));
    for (const type of node.find("extends_type_clause")?.named ?? []) walker.addBase(walker.read(type));
    walker.readRest(node.get("body") ?? node);
  });
  walker.define(node, node.get("name"), "type", scope);
};

const readEnum: Rule = (node, walker) => {
  const scope = walker.enter({ kind: "type", name: node.get("name")?.text }, () => {
    for (const member of node.get("body")?.named ?? []) {
      walker.read(member.get("value"));
      walker.declareVariable(
        member.get("name") ?? member,
        { value: { builtin: "number" } },
        { isOrdered: true },
      );
    }
  });
  walker.define(node, node.get("name"), "type", scope);
};

const readNamespace: Rule = (node, walker) => {
  const name = node.get("name");
  const scope = walker.enter({ kind: "namespace", name: name?.text }, () =>
    walker.readAll(node.get("body")?.named),
  );
  if (name?.type === "identifier") walker.define(node, name, "namespace", scope);
};

const readObject: Rule = (node, walker, expected) => {
  const outer = walker.receiver;
  const scope = walker.enter({ kind: "object" }, (own) => {
    if (expected !== null) walker.addBases([expected]);
    for (const property of node.named) {
      const isMethod =
        property.type === "method_definition" || property.get("value")?.type === "function_expression";
      walker.withReceiver(isMethod ? { scope: own } : outer, () => readProperty(walker, property, expected));
    }
  });
  return { scope };
};

function readProperty(walker: Walker, property: TreeNode, expected: Expression): void {
  if (property.type === "spread_element") walker.addBases([walker.read(property.named[0])]);
  else if (property.type === "shorthand_property_identifier") {
    walker.useMember(expected, property, "key");
    walker.declareVariable(property, { value: walker.useName(property) });
  } else if (property.type === "pair") {
    const key = readKey(walker, property);
    const member = walker.useMember(expected, key, "key");
    walker.declareVariable(key, {
      value: readMethodValue(walker, property.get("value"), expected && member),
    });
  } else walker.read(property, expected);
}

export const MEMBER_RULES: Rules = {
  ...forTypes("class_declaration abstract_class_declaration", (node, walker) =>
    walker.define(node, node.get("name"), "type", readClass(walker, node)),
  ),
  class: (node, walker) => ({ scope: readClass(walker, node) }),
  ...forTypes("method_definition method_signature abstract_method_signature", readMethod),
  ...forTypes("field_definition public_field_definition property_signature", readField),
  call_signature: (node, walker) =>
    walker.define(node, { text: "()", line: node.line }, "function", readFunction(walker, node)),
  ...forTypes("construct_signature constructor_type", (node, walker) => {
    readFunction(walker, node);
    walker.read(node.get("type"));
  }),
  interface_declaration: readInterface,
  enum_declaration: readEnum,
  ...forTypes("internal_module module", readNamespace),
  ambient_declaration(node, walker) {
    const global = node.find("statement_block");
    if (global) walker.enter({ kind: "namespace" }, () => walker.readRest(global));
    else walker.readRest(node);
  },
  object: readObject,
};
