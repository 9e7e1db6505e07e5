import type { Expression } from "@gromit/fact/internal";
import { forTypes, giveBuiltinOfText, passField, passFirst } from "../../../bindings/common-rules.js";
import {
  addTypeArguments,
  createEither,
  createInstance,
  createList,
  readLastName,
  readTypeName,
  toWordSet,
} from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";
import { readPath, readUseTree } from "./paths.js";
import { declarePattern } from "./patterns.js";

/** Each has the methods of what it holds. */
export const POINTERS = toWordSet("Arc Box Cow MutexGuard Pin Rc Ref RefMut");
/** Their second argument is no element. */
const RESULTS = toWordSet("Result");

function readTypeParameters(walker: Walker, node: TreeNode): void {
  const bounds = new Map<string | undefined, Expression>();
  for (const predicate of node.find("where_clause")?.named ?? []) {
    walker.read(predicate.get("left"));
    bounds.set(predicate.get("left")?.text, walker.read(predicate.get("bounds")));
  }
  for (const parameter of node.get("type_parameters")?.findAll("type_parameter") ?? []) {
    const name = parameter.get("name");
    walker.declareTypeParameter(name, walker.read(parameter.get("bounds")) ?? bounds.get(name?.text));
    walker.read(parameter.get("default_type"));
  }
}

function declareSelfType(walker: Walker, node: TreeNode, value: Expression): void {
  walker.declare({ text: "Self", line: node.line }, { kind: "type-parameter", value });
}

export function readFunction(walker: Walker, node: TreeNode, expected: Expression = null): number {
  return walker.enter({ kind: "function" }, (scope) => {
    readTypeParameters(walker, node);
    for (const parameter of node.get("parameters")?.named ?? []) {
      const place = walker.getScope().parameters?.length ?? 0;
      const isReceiver = parameter.type === "self_parameter" || parameter.get("pattern")?.type === "self";
      const isBareType = node.type === "function_type" && !parameter.get("type");
      const type = isBareType
        ? walker.read(parameter)
        : parameter.get("type") && walker.read(parameter.get("type"));
      if (isReceiver)
        walker.declareVariable({ text: "self", line: parameter.line }, { type: { instance: "Self" } });
      else walker.addParameter({ type: type ?? null });
      if (!isReceiver && !isBareType)
        declarePattern(
          walker,
          parameter.get("pattern") ?? parameter,
          type ?? (expected && { parameter: place, of: expected }),
        );
    }
    walker.getScope(scope).result = walker.read(node.get("return_type"));
    walker.read(node.get("body"));
  });
}

const readType: Rule = (node, walker) => {
  const kind = node.type === "trait_item" ? "interface" : "type";
  const scope = walker.enter({ kind, name: node.get("name")?.text }, (own) => {
    readTypeParameters(walker, node);
    declareSelfType(walker, node, { self: own });
    for (const bound of node.get("bounds")?.named ?? []) walker.addBase(walker.read(bound));
    walker.read(node.get("body"));
  });
  walker.define(node, node.get("name"), "type", scope);
};

const readImpl: Rule = (node, walker) => {
  const outer = walker.scope;
  walker.enter({ kind: "extension", typeParameters: [] }, (scope) => {
    readTypeParameters(walker, node);
    const type = walker.read(node.get("type"));
    const name = readLastName(readTypeName(type));
    Object.assign(walker.getScope(), { extends: type, name });
    declareSelfType(walker, node, type);
    if (node.get("trait")) walker.addBase(walker.read(node.get("trait")));
    if (name)
      walker.declare({ text: name, line: node.line }, { kind: "extension", value: { scope }, scope: outer });
    walker.read(node.get("body"));
  });
};

const readModule: Rule = (node, walker) => {
  const [name, body] = [node.get("name"), node.get("body")];
  if (!name) return;
  if (body)
    walker.define(
      node,
      name,
      "namespace",
      walker.enter({ kind: "namespace", name: name.text }, () => walker.read(body)),
    );
  else {
    const outer = walker.getScope().name;
    walker.declare(name, {
      kind: "alias",
      value: { module: `self::${outer ? `${outer}::` : ""}${name.text}` },
    });
  }
};

const readVariant: Rule = (node, walker) => {
  const type = { instance: { scope: walker.scope } };
  const scope = walker.enter({ kind: "function", result: type }, () =>
    walker.readRest(node, node.get("name")),
  );
  const isTuple = node.get("body")?.type === "ordered_field_declaration_list";
  walker.define(
    node,
    node.get("name"),
    isTuple ? "function" : "variable",
    scope,
    isTuple ? {} : { value: type },
  );
};

const readGenericType: Rule = (node, walker) => {
  const typeArguments = walker.readAll(
    node.get("type_arguments")?.named.filter(({ type }) => type !== "lifetime"),
  );
  const type = walker.read(node.get("type"));
  const name = readLastName(readTypeName(type)) ?? "";
  if (POINTERS.has(name)) return typeArguments[0] ?? null;
  return RESULTS.has(name)
    ? { builtin: name, typeArguments: typeArguments.slice(0, 1) }
    : addTypeArguments(type, typeArguments);
};

export const ITEM_RULES: Rules = {
  use_declaration: (node, walker) => readUseTree(walker, node.get("argument")),
  extern_crate_declaration(node, walker) {
    const name = node.get("alias") ?? node.get("name");
    if (name) walker.declare(name, { kind: "alias", value: { module: node.get("name")?.text ?? "" } });
  },
  mod_item: readModule,
  ...forTypes("function_item function_signature_item", (node, walker) =>
    walker.define(node, node.get("name"), "function", readFunction(walker, node)),
  ),
  ...forTypes("struct_item union_item enum_item trait_item", readType),
  impl_item: readImpl,
  enum_variant: readVariant,
  ...forTypes("field_declaration const_item static_item", (node, walker) => {
    walker.read(node.get("value"));
    walker.declareVariable(
      node.get("name"),
      { type: walker.read(node.get("type")) },
      { isOrdered: undefined, endLine: node.endLine },
    );
  }),
  ordered_field_declaration_list(node, walker) {
    for (const [place, type] of node.getAll("type").entries())
      walker.declareVariable(
        { text: String(place), line: type.line },
        { type: walker.read(type) },
        { isImplicit: true },
      );
  },
  ...forTypes("type_item associated_type", (node, walker) => {
    const [name, outer] = [node.get("name"), walker.scope];
    walker.enter({ kind: "block" }, () => {
      readTypeParameters(walker, node);
      const value = walker.read(node.get("type") ?? node.get("bounds"));
      if (name) walker.declare(name, { kind: "type-alias", value, scope: outer });
    });
  }),
  macro_definition: (node, walker) =>
    walker.define(
      node,
      node.get("name"),
      "function",
      walker.enter({ kind: "function" }, () =>
        walker.readAll(node.findAll("macro_rule").flatMap((rule) => rule.getAll("right"))),
      ),
    ),

  ...forTypes("type_identifier scoped_type_identifier", (node, walker) =>
    createInstance(readPath(walker, node, "type")),
  ),
  ...forTypes("generic_type generic_type_with_turbofish", readGenericType),
  primitive_type: giveBuiltinOfText,
  ...forTypes("reference_type pointer_type", passField("type")),
  ...forTypes("abstract_type dynamic_type", passField("trait")),
  qualified_type: passField("alias"),
  ...forTypes("bounded_type bracketed_type", passFirst),
  trait_bounds: (node, walker) =>
    createEither(walker.readAll(node.named.filter(({ type }) => type !== "lifetime"))),
  array_type: (node, walker) => createList(passFirst(node, walker, null) ?? null),
  tuple_type: (node, walker) => ({ tuple: walker.readAll(node.named) }),
  function_type: (node, walker) => ({ scope: readFunction(walker, node) }),
  ...forTypes("lifetime label", () => null),
};
