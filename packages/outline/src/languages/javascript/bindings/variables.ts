import type { Expression } from "@gromit/fact/internal";
import { readOwnScope } from "@gromit/fact/internal/plain";
import type { DeclarationDetails } from "../../../bindings/builder.js";
import { NO_VALUE, readLastName, readTypeName } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";
import {
  declareAlias,
  exportDefault,
  exportProperties,
  getExports,
  isImported,
  isModule,
} from "./modules.js";

const FUNCTIONS = ["arrow_function", "function_expression", "generator_function"];

export const isFunction = (node: TreeNode | undefined) => FUNCTIONS.includes(node?.type ?? "");

/** Declares each name in a pattern, with its part of the value. */
export function declarePattern(
  walker: Walker,
  pattern: TreeNode | undefined,
  value: Expression,
  details: Partial<DeclarationDetails> = {},
): void {
  const inner = { scope: details.scope ?? walker.scope };
  switch (pattern?.type) {
    case "identifier":
    case "shorthand_property_identifier_pattern":
      if (isImported(value) && !details.isTyped) declareAlias(walker, pattern, value);
      else walker.declare(pattern, { kind: "variable", value, ...details });
      return;
    case "object_pattern":
      for (const property of pattern.named) declareProperty(walker, property, value, inner);
      return;
    case "array_pattern":
      for (const [part, item] of pattern.named.entries())
        declarePattern(
          walker,
          item,
          value === null || item.type === "rest_pattern" ? null : { part, of: value },
          inner,
        );
      return;
    case "assignment_pattern":
    case "object_assignment_pattern":
      declarePattern(walker, pattern.get("left"), value, details);
      walker.read(pattern.get("right"), value);
      return;
    case "rest_pattern":
      declarePattern(walker, pattern.named[0], isModule(value) ? null : value, details);
      return;
    default:
      walker.read(pattern);
  }
}

function declareProperty(
  walker: Walker,
  property: TreeNode,
  of: Expression,
  details: Partial<DeclarationDetails>,
): void {
  if (property.type === "rest_pattern") {
    declarePattern(walker, property, of, details);
    return;
  }
  const key = property.get("key") ?? property.get("left") ?? property;
  const value = key.children.length === 0 ? walker.useMember(of, key) : walker.read(key);
  declarePattern(walker, property.get("value") ?? property, value, details);
}

const readDeclaration: Rule = (node, walker) => {
  const isVar = node.type === "variable_declaration";
  const scope = (isVar ? walker.findEnclosing("function", "namespace") : undefined) ?? walker.scope;
  for (const declarator of node.findAll("variable_declarator")) {
    const [name, initializer] = [declarator.get("name"), declarator.get("value")];
    const type = declarator.get("type") && walker.read(declarator.get("type"));
    const value = initializer ? walker.read(initializer, type) : NO_VALUE;
    nameOwnScope(walker, value, name);
    declarePattern(walker, name, type === undefined ? value : type, {
      scope,
      kind: isFunction(initializer) ? "function" : initializer?.type === "class" ? "type" : "variable",
      endLine: declarator.endLine > declarator.line ? declarator.endLine : undefined,
      isTyped: type !== undefined || undefined,
    });
  }
};

/** An object or a class with no name of its own is known by its variable's. */
export function nameOwnScope(walker: Walker, value: Expression, name: TreeNode | undefined): void {
  const scope = readOwnScope(readTypeName(value));
  if (scope !== undefined && name?.children.length === 0) walker.getScope(scope).name ??= name.text;
}

const readAssignment: Rule = (node, walker) => {
  const [left, right] = [node.get("left"), node.get("right")];
  if (left?.type === "member_expression") return assignMember(walker, node, left, right);
  const target = walker.read(left);
  const value = walker.read(right);
  if (left?.type === "identifier" && typeof target === "string") walker.reassign(left, value);
  return value;
};

function assignMember(
  walker: Walker,
  node: TreeNode,
  left: TreeNode,
  right: TreeNode | undefined,
): Expression {
  const [object, property] = [left.get("object"), left.get("property")];
  if (left.text === "module.exports") return assignExports(walker, node, right);
  if (!object || !property) return walker.read(right);

  const owner = walker.read(object);
  const details = { kind: isFunction(right) ? "function" : "variable", endLine: node.endLine } as const;
  if (object.text === "exports" || object.text === "module.exports") {
    const value = walker.withReceiver(owner, () => walker.read(right));
    if (right?.type === "identifier") declareAlias(walker, property, value, getExports(walker));
    else walker.declare(property, { ...details, value, scope: getExports(walker) });
    return value;
  }

  const member = walker.useMember(owner, property);
  const isOwnField = owner !== null && typeof owner === "object" && "self" in owner;
  const value =
    isFunction(right) && right?.type !== "arrow_function"
      ? walker.withReceiver(owner, () => readMethodValue(walker, right))
      : walker.read(right, member);
  if (!isOwnField && !isFunction(right)) return value;
  const name = readLastName(readTypeName(owner));
  const scope = isOwnField ? owner.self : walker.addScope({ kind: "extension", extends: owner, name });
  walker.declare(property, { ...details, value, scope, isAssignment: true });
  return value;
}

/** A function that is given to an object has that object for `this`. */
export function readMethodValue(
  walker: Walker,
  node: TreeNode | undefined,
  expected: Expression = null,
): Expression {
  if (node?.type === "function_expression") METHODS.add(node);
  return walker.read(node, expected);
}

export const METHODS = new WeakSet<TreeNode>();

function assignExports(walker: Walker, node: TreeNode, right: TreeNode | undefined): Expression {
  const value = walker.read(right);
  if (right?.type === "object") exportProperties(walker, right);
  else exportDefault(walker, node, value);
  walker.addBases([value], getExports(walker));
  return value;
}

const readLoop: Rule = (node, walker) => {
  walker.enter({ kind: "block" }, () => {
    const source = walker.read(node.get("right"));
    const item = node.get("operator")?.type === "of" ? { item: source } : null;
    if (node.get("kind")) declarePattern(walker, node.get("left"), item);
    else walker.read(node.get("left"));
    walker.read(node.get("body"));
  });
};

const readCatch: Rule = (node, walker) => {
  walker.enter({ kind: "block" }, () => {
    declarePattern(walker, node.get("parameter"), walker.read(node.get("type")));
    walker.read(node.get("body"));
  });
};

/** `a ??= b` is one or the other. */
const readUpdate: Rule = (node, walker, expected) => {
  const isChoice = /^(?:\?\?|\|\|)=$/.test(node.get("operator")?.type ?? "");
  if (isChoice) return readAssignment(node, walker, expected);
  walker.readRest(node);
  return null;
};

export const VARIABLE_RULES: Rules = {
  lexical_declaration: readDeclaration,
  variable_declaration: readDeclaration,
  assignment_expression: readAssignment,
  augmented_assignment_expression: readUpdate,
  for_in_statement: readLoop,
  catch_clause: readCatch,
};
