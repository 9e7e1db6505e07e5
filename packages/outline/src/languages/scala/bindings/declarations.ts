import type { Declaration, Expression } from "@gromit/fact/internal";
import { readOwnScope } from "@gromit/fact/internal/plain";
import type { Draft } from "../../../bindings/builder.js";
import { forTypes } from "../../../bindings/common-rules.js";
import { readLastName, readTypeName } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";
import { declarePattern } from "./patterns.js";

const hasModifier = (node: TreeNode, modifier: string) =>
  node.find("modifiers")?.find(modifier) !== undefined;
/** `private[shop]` is seen in its whole package. */
const isPrivate = (node: TreeNode) =>
  node.find("modifiers")?.find("access_modifier")?.text === "private" || undefined;
const readOptional = (walker: Walker, node: TreeNode | undefined) => node && walker.read(node);

/** The type and the constructor's arguments in `extends A(b) with C` or `new A(b) with C`. */
export function readBases(walker: Walker, holder: TreeNode | undefined): void {
  const parts = (holder?.named ?? []).flatMap((node) =>
    node.type === "compound_type" ? node.named : [node],
  );
  for (const part of parts) {
    if (part.type === "arguments") walker.read(part);
    else if (part.type !== "template_body") walker.addBase(walker.read(part));
  }
}

function readClassBody(walker: Walker, node: TreeNode): void {
  walker.read(node.find("type_parameters"));
  for (const parameter of node.findAll("class_parameters").flatMap(({ named }) => named)) {
    const isField = node.find("case") || node.type === "full_enum_case" || parameter.find("val", "var");
    walker.readAll([...parameter.findAll("annotation"), ...parameter.getAll("default_value")]);
    const type = walker.read(parameter.get("type"));
    walker.declareVariable(parameter.get("name"), { type }, { isImplicit: isField ? undefined : true });
  }
  walker.read(node.get("derive"));
  readBases(walker, node.get("extend"));
  // An implicit class lends its methods to the type that it wraps.
  if (hasModifier(node, "implicit") && node.type === "class_definition") walker.getScope().extends = null;
  if (node.get("body")) walker.readRest(node.get("body") ?? node);
}

/** A class and the object of its name are one definition, whose static members are the object's. */
function joinCompanion(walker: Walker, name: TreeNode, scope: number, isObject: boolean): number {
  const earlier = walker.getName(name.text).declarations.at(-1) as Draft<Declaration> | undefined;
  const other =
    earlier?.kind === "type" && earlier.scope === walker.scope ? readOwnScope(earlier.value) : undefined;
  if (!earlier || other === undefined) {
    if (isObject) walker.getScope(scope).statics = scope;
    return scope;
  }
  const [type, object] = isObject ? [other, scope] : [scope, other];
  walker.getScope(object).statics = undefined;
  walker.getScope(type).statics = object;
  earlier.value = { scope: type };
  return type;
}

const readClass: Rule = (node, walker) => {
  walker.readAll(node.findAll("annotation"));
  const name = node.get("name");
  const kind = node.type === "trait_definition" ? "interface" : "type";
  const scope = walker.enter({ kind, name: name?.text }, () => readClassBody(walker, node));
  const type = name ? joinCompanion(walker, name, scope, node.type === "object_definition") : scope;
  walker.define(node, name, "type", type, { isPrivate: isPrivate(node) });
};

function readParameters(walker: Walker, node: TreeNode): void {
  walker.read(node.find("type_parameters"));
  for (const [at, list] of node.findAll("parameters").entries()) {
    for (const parameter of list.named) {
      const written = parameter.get("type") ?? parameter;
      const [type, fallback] = [walker.read(written), parameter.get("default_value")];
      walker.read(fallback);
      const isRest = written.type === "repeated_parameter_type" || undefined;
      if (at === 0 && !list.find("implicit", "using"))
        walker.addParameter({ type: isRest ? null : type, isRest, isOptional: fallback && true });
      walker.declareVariable(parameter.get("name"), { type });
    }
  }
}

/** Without parameters it is used as a value is, so its value is its result. */
function readFunction(node: TreeNode, walker: Walker, home = walker.scope): void {
  walker.readAll(node.findAll("annotation"));
  const lists = node.findAll("parameters").filter((list) => !list.find("implicit", "using"));
  const isLent = walker.getScope(home).extends !== undefined;
  let result: Expression = null;
  const scope = walker.enter({ kind: "function", extends: isLent ? null : undefined }, (own) => {
    readParameters(walker, node);
    const declared = readOptional(walker, node.get("return_type"));
    const value = walker.read(node.get("body"), declared);
    result = declared === undefined ? value : declared;
    if (lists.length > 1) walker.getScope(own).result = null;
    else if (declared !== undefined) walker.getScope(own).result = declared;
    else walker.addReturn(value);
  });
  const name = node.get("name");
  if (name?.text === "this") return;
  const asValue = lists.length === 0 && !isLent ? { value: result, valueScope: scope } : {};
  walker.define(node, name, "function", scope, { scope: home, isPrivate: isPrivate(node), ...asValue });
  if (name?.text === "apply")
    walker.define(node, { text: "()", line: name.line }, "function", scope, { isImplicit: true });
}

/** Its methods are found both as members of their receiver and as names in their package. */
const readExtension: Rule = (node, walker) => {
  const { namespace } = walker.getScope();
  walker.enter({ kind: "block" }, () => {
    readParameters(walker, node);
    const type = walker.getScope().parameters?.[0]?.type ?? null;
    const home = walker.addScope({
      kind: "extension",
      extends: type,
      name: readLastName(readTypeName(type)),
      namespace,
    });
    for (const member of node.getAll("body")) {
      if (member.type.startsWith("function_")) readFunction(member, walker, home);
      else walker.read(member);
    }
  });
};

const readValue: Rule = (node, walker) => {
  walker.readAll(node.findAll("annotation"));
  const type = readOptional(walker, node.get("type"));
  const value = walker.read(node.get("value"), type);
  const pattern = node.get("pattern");
  const names =
    pattern?.type === "identifier"
      ? [pattern]
      : pattern?.type === "identifiers"
        ? pattern.named
        : node.getAll("name");
  if (names.length === 0) declarePattern(walker, pattern);
  for (const name of names)
    walker.declareVariable(name, { type, value }, { isPrivate: isPrivate(node), endLine: node.endLine });
};

const readGiven: Rule = (node, walker) => {
  let type: Expression = null;
  const valueScope = walker.enter({ kind: "function" }, () => {
    readParameters(walker, node);
    type = walker.readAll(node.getAll("return_type"))[0] ?? null;
    walker.enter({ kind: node.find("=") ? "block" : "type", bases: [type] }, () =>
      walker.read(node.get("body")),
    );
  });
  walker.declareVariable(node.get("name"), { type }, { valueScope, endLine: node.endLine });
};

export const DECLARATION_RULES: Rules = {
  ...forTypes(
    "class_definition object_definition trait_definition enum_definition full_enum_case",
    readClass,
  ),
  ...forTypes("function_definition function_declaration", (node, walker) => readFunction(node, walker)),
  ...forTypes("val_definition var_definition val_declaration var_declaration", readValue),
  extension_definition: readExtension,
  given_definition: readGiven,
  simple_enum_case(node, walker) {
    walker.readRest(node, node.get("name"));
    walker.declareVariable(node.get("name"), { type: { instance: { scope: walker.scope } } });
  },
  type_definition(node, walker) {
    let value: Expression = null;
    const valueScope = walker.enter({ kind: "block" }, () => {
      walker.readRest(node, node.get("name"), node.get("type"));
      value = walker.read(node.get("type"));
    });
    // An opaque type lacks the members of what it stands for.
    const isOpaque = node.find("opaque_modifier") !== undefined;
    const name = node.get("name");
    if (name)
      walker.declare(name, {
        kind: "type-alias",
        value: isOpaque ? null : value,
        valueScope,
        endLine: node.endLine,
      });
  },
  type_parameters(node, walker) {
    for (const child of node.named) {
      if (child.field === "name") walker.declareTypeParameter(child);
      else if (child.get("name") && child.type.endsWith("type_parameter"))
        walker.declareTypeParameter(child.get("name"));
      else walker.read(child);
    }
  },
  self_type(node, walker) {
    const [name, ...types] = node.named;
    for (const type of types) walker.open(walker.read(type));
    if (name?.type === "identifier" && name.text !== "this")
      walker.declareVariable(name, { value: walker.receiver }, { isImplicit: true });
  },
};
