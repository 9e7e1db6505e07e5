import {
  forTypes,
  giveNothing,
  passFirst,
  readAnyChild,
  readTypeName as readNamedType,
} from "../../../bindings/common-rules.js";
import {
  addTypeArguments,
  createEither,
  createInstance,
  createList,
  createMember,
  NO_VALUE,
  readLastName,
  readTypeName,
  toWordSet,
} from "../../../bindings/expressions.js";
import type { Rule, Rules } from "../../../bindings/walker.js";
import { nameOwnScope } from "./variables.js";

/** These have the members of their first argument, or give it once awaited. */
const WRAPPERS = toWordSet(
  "Awaited Exclude Extract NoInfer NonNullable Omit Partial Pick Promise PromiseLike Readonly Required",
);
const EMPTY_TYPES = toWordSet("never void undefined null");

const readGenericType: Rule = (node, walker) => {
  const type = walker.read(node.get("name"));
  const typeArguments = walker.readAll(node.get("type_arguments")?.named);
  const [first = null] = typeArguments;
  const name = readLastName(readTypeName(type)) ?? "";
  if (WRAPPERS.has(name)) return first;
  if (name === "ReturnType") return { call: first };
  if (name === "InstanceType") return createInstance(first);
  return addTypeArguments(type, typeArguments);
};

const readTypeAlias: Rule = (node, walker) => {
  const [name, outer] = [node.get("name"), walker.scope];
  walker.enter({ kind: "block" }, () => {
    walker.read(node.get("type_parameters"));
    const value = walker.read(node.get("value"));
    nameOwnScope(walker, value, name);
    if (name) walker.declare(name, { kind: "type-alias", value, scope: outer, endLine: node.endLine });
  });
};

/** `T["a"]` is a member, and `T[number]` an element. */
const readLookupType: Rule = (node, walker) => {
  const [of = null] = walker.readAll(node.named);
  const key = node.named[1]?.text ?? "";
  return /^["']/.test(key) ? createMember(of, key.slice(1, -1)) : key === "number" ? { element: of } : null;
};

const readConditionalType: Rule = (node, walker) => {
  walker.readAll([...node.getAll("left"), ...node.getAll("right")]);
  return createEither(walker.readAll([...node.getAll("consequence"), ...node.getAll("alternative")]));
};

export const TYPE_RULES: Rules = {
  type_identifier: readNamedType,
  nested_type_identifier: (node, walker) =>
    createInstance(walker.useMember(walker.read(node.get("module")), node.get("name"), "type")),
  generic_type: readGenericType,
  predefined_type: ({ text }) =>
    EMPTY_TYPES.has(text) ? NO_VALUE : /^(?:any|unknown|object)$/.test(text) ? null : { builtin: text },
  this_type: (_, walker) => walker.receiver,
  ...forTypes(
    "type_annotation parenthesized_type readonly_type optional_type constraint type_query",
    passFirst,
  ),
  ...forTypes("union_type intersection_type", readAnyChild),
  literal_type: giveNothing,
  array_type: (node, walker) => createList(walker.read(node.named[0])),
  tuple_type: (node, walker) => ({ tuple: node.named.map((item) => walker.read(item.get("type") ?? item)) }),
  object_type: (node, walker) => {
    const { receiver } = walker;
    return {
      instance: {
        scope: walker.enter({ kind: "interface" }, () =>
          walker.withReceiver(receiver, () => walker.readRest(node)),
        ),
      },
    };
  },
  index_signature: (node, walker) => walker.readRest(node, node.get("name")),
  lookup_type: readLookupType,
  conditional_type: readConditionalType,
  type_alias_declaration: readTypeAlias,
  type_parameter(node, walker) {
    walker.declareTypeParameter(node.get("name"), walker.read(node.get("constraint")));
    walker.read(node.get("value"));
  },
  ...forTypes("infer_type mapped_type_clause", (node, walker) => {
    const [name] = node.named;
    if (name) walker.declare(name, { kind: "type-parameter", value: null });
    walker.readRest(node, name);
  }),
};
