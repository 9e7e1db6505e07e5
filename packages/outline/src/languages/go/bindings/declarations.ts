import type { Expression } from "@gromit/fact/internal";
import {
  forTypes,
  passFirst,
  passLast,
  readTypeName as readNamedType,
} from "../../../bindings/common-rules.js";
import {
  addTypeArguments,
  createInstance,
  createList,
  readLastName,
  readTypeName,
} from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";

const readImport: Rule = (node, walker) => {
  const specifier = node.get("path")?.text.slice(1, -1) ?? "";
  const name = node.get("name")?.text ?? guessPackageName(specifier);
  if (name === ".") walker.open({ module: specifier });
  else walker.declare({ text: name, line: node.line }, { kind: "alias", value: { module: specifier } });
};

/** By custom, that of "a/go-yaml.v3" and of "a/yaml/v3" is "yaml". */
function guessPackageName(specifier: string): string {
  const folder =
    specifier
      .replace(/[./]v\d+$/, "")
      .split("/")
      .at(-1) ?? "";
  return folder.replace(/^go-|[-.]go$/, "").replaceAll("-", "");
}

/** Declares each name, and gives a type for each place. */
function readParameterList(walker: Walker, list: TreeNode | undefined): Expression[] {
  return (list?.named ?? []).flatMap((parameter) => {
    const type = walker.read(parameter.get("type"));
    const names = parameter.getAll("name");
    const isVariadic = parameter.type === "variadic_parameter_declaration";
    for (const name of names) walker.declareVariable(name, { type: isVariadic ? createList(type) : type });
    return names.length > 0 ? names.map(() => type) : [type];
  });
}

function readFunction(walker: Walker, node: TreeNode, readReceiver?: () => void): number {
  return walker.enter({ kind: "function" }, (scope) => {
    walker.read(node.get("type_parameters"));
    readReceiver?.();
    for (const type of readParameterList(walker, node.get("parameters"))) walker.addParameter({ type });
    const result = node.get("result");
    const types =
      result?.type === "parameter_list" ? readParameterList(walker, result) : [walker.read(result)];
    walker.getScope(scope).result = types.length === 1 ? (types[0] ?? null) : { tuple: types };
    walker.readAll(node.get("body")?.named);
  });
}

const readMethod: Rule = (node, walker) => {
  const receiver = node.get("receiver")?.named[0];
  const type = createInstance(readTypeName(walker.read(receiver?.get("type"))));
  walker.enter({ kind: "extension", extends: type, name: readLastName(readTypeName(type)) }, () => {
    const scope = readFunction(walker, node, () => walker.declareVariable(receiver?.get("name"), { type }));
    walker.define(node, node.get("name"), "function", scope);
  });
};

const readTypeSpec: Rule = (node, walker) => {
  const type = node.get("type");
  const kind = type?.type === "interface_type" ? "interface" : "type";
  const scope = walker.enter({ kind, name: node.get("name")?.text }, () => {
    walker.read(node.get("type_parameters"));
    if (type?.type === "struct_type" || type?.type === "interface_type") walker.readRest(type);
    else walker.addBases([walker.read(type)]);
  });
  walker.define(node, node.get("name"), "type", scope);
};

const readField: Rule = (node, walker) => {
  const type = walker.read(node.get("type"));
  const names = node.getAll("name");
  for (const name of names) walker.declareVariable(name, { type });
  if (names.length > 0) return;
  // An embedded type lends its members, and is a field by its own name.
  walker.addBase(type);
  const text = readLastName(readTypeName(type)) ?? "";
  walker.declareVariable({ text, line: node.line }, { type }, { isImplicit: true });
};

/** Gives each name its value: one each, or its part of the only one. */
export function declareNames(
  walker: Walker,
  names: readonly TreeNode[],
  values: readonly Expression[],
  type?: Expression,
): void {
  for (const [part, name] of names.entries()) {
    const value = values.length === names.length ? values[part] : { part, of: values[0] ?? null };
    if (name.text !== "_") walker.declareVariable(name, { type, value });
  }
}

const readValueSpec: Rule = (node, walker) => {
  const type = node.get("type") && walker.read(node.get("type"));
  declareNames(walker, node.getAll("name"), walker.readAll(node.get("value")?.named), type);
};

/** A constant with no value repeats the type of the one before it. */
const readConstants: Rule = (node, walker) => {
  let type: Expression | undefined;
  for (const spec of node.findAll("const_spec")) {
    const values = walker.readAll(spec.get("value")?.named);
    if (values.length > 0) type = spec.get("type") && walker.read(spec.get("type"));
    declareNames(walker, spec.getAll("name"), values, type);
  }
};

export const DECLARATION_RULES: Rules = {
  package_clause(node, walker) {
    walker.getScope().namespace = node.named[0]?.text;
  },
  import_spec: readImport,
  ...forTypes("function_declaration method_elem", (node, walker) =>
    walker.define(node, node.get("name"), "function", readFunction(walker, node)),
  ),
  ...forTypes("func_literal function_type", (node, walker) => ({ scope: readFunction(walker, node) })),
  method_declaration: readMethod,
  type_spec: readTypeSpec,
  type_alias(node, walker) {
    const name = node.get("name");
    if (name) walker.declare(name, { kind: "type-alias", value: walker.read(node.get("type")) });
  },
  type_parameter_declaration(node, walker) {
    const constraint = walker.read(node.get("type"));
    for (const name of node.getAll("name")) walker.declareTypeParameter(name, constraint);
  },
  field_declaration: readField,
  var_spec: readValueSpec,
  const_declaration: readConstants,

  type_identifier: (node, walker, expected) =>
    node.text === "any" ? null : readNamedType(node, walker, expected),
  qualified_type: (node, walker) => createInstance(walker.usePath(node.named, "type")),
  generic_type: (node, walker) =>
    addTypeArguments(
      walker.read(node.get("type")),
      (node.get("type_arguments")?.named ?? []).map((each) => walker.read(each.named[0])),
    ),
  ...forTypes("pointer_type parenthesized_type type_constraint", passFirst),
  ...forTypes("slice_type array_type implicit_length_array_type channel_type", (node, walker) =>
    createList(passLast(node, walker, null) ?? null),
  ),
  map_type: (node, walker) => ({ builtin: "map", typeArguments: walker.readAll(node.named) }),
  struct_type: (node, walker) => ({
    instance: { scope: walker.enter({ kind: "type" }, () => walker.readRest(node)) },
  }),
  interface_type: (node, walker) =>
    node.named.length > 0
      ? { instance: { scope: walker.enter({ kind: "interface" }, () => walker.readRest(node)) } }
      : null,
  type_elem(node, walker) {
    for (const type of node.named) walker.addBase(walker.read(type));
  },
};
