// An `@interface` is read as a C++ class with prototypes, and an `@implementation` or a category as its extension.
import type { Expression } from "@gromit/fact/internal";
import { readOwnScope } from "@gromit/fact/internal/plain";
import { forTypes, passFirst } from "../../../bindings/common-rules.js";
import { createEither, createLabel } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";

const TYPE = /^(?:type_identifier|primitive_type|(?!storage_class)\w+_specifier)$/;
const MEMBERS = [
  "instance_variables",
  "implementation_definition",
  "qualified_protocol_interface_declaration",
  "method_declaration",
  "property_declaration",
];

function readTypeAmong(walker: Walker, nodes: readonly TreeNode[]): Expression {
  const type = nodes.find((node) => TYPE.test(node.type));
  return type?.text === "instancetype" ? walker.receiver : walker.read(type);
}

/** Declares each name among some nodes that start with a type, such as those of `Cart *a, *b`. */
export function declareTyped(walker: Walker, nodes: readonly TreeNode[] = []): void {
  const type = readTypeAmong(walker, nodes);
  for (const declarator of nodes.filter((node) => /declarator$|^identifier$/.test(node.type))) {
    let [name, isBlock]: [TreeNode | undefined, boolean] = [declarator, false];
    for (; name && name.type !== "identifier"; name = name.get("declarator") ?? name.named[0]) {
      isBlock ||= name.type === "function_declarator";
      if (name.get("parameters")) readUnnamedParameters(walker, name.get("parameters"));
    }
    walker.declareVariable(name, { type: isBlock ? null : type });
  }
}

function readUnnamedParameters(walker: Walker, list: TreeNode | undefined): void {
  walker.enter({ kind: "function" }, () => walker.read(list));
}

/** The superclass and the protocols. Brackets straight after a class's name hold its type parameters. */
function readBases(walker: Walker, node: TreeNode): void {
  const superclass = node.get("superclass");
  if (superclass) walker.addBase(walker.useType(superclass));
  for (const list of node.findAll("parameterized_arguments", "protocol_reference_list")) {
    if (superclass && node.children.indexOf(list) < node.children.indexOf(superclass)) continue;
    for (const protocol of list.named)
      walker.addBase(protocol.type === "identifier" ? walker.useType(protocol) : walker.read(protocol));
  }
}

function readMembers(walker: Walker, node: TreeNode): void {
  readBases(walker, node);
  walker.readAll(
    node.named.filter(
      ({ type }) => MEMBERS.includes(type) || type.startsWith("preproc_") || type === "ERROR",
    ),
  );
}

const readType: Rule = (node, walker) => {
  const name = node.find("identifier");
  const kind = node.type === "protocol_declaration" ? "interface" : "type";
  const scope = walker.enter({ kind, name: name?.text }, () => readMembers(walker, node));
  walker.define(node, name, "type", scope);
};

const readExtension: Rule = (node, walker) => {
  const name = node.find("identifier");
  if (!name) return;
  // A class may adopt protocols in an `@interface Name ()` above its implementation.
  const earlier = readOwnScope(
    walker.getName(name.text).declarations.findLast(({ kind }) => kind === "extension")?.value ?? null,
  );
  const bases = earlier === undefined ? undefined : walker.getScope(earlier).bases?.slice();
  const owner = walker.useType(name);
  const scope = walker.enter({ kind: "extension", extends: owner, name: name.text, bases }, () =>
    walker.withReceiver(owner, () => readMembers(walker, node)),
  );
  walker.define(node, name, "extension", scope);
};

/** One without parameters has its result for a value, as a property has, since either can be used as the other. */
const readMethod: Rule = (node, walker) => {
  const words = node.findAll("identifier");
  const result = walker.read(node.find("method_type"));
  const labels = node.findAll("method_parameter").map((_, place) => createLabel(words[place]?.text ?? ""));
  const scope = walker.enter(
    { kind: "function", result, parameters: labels.map((type) => ({ type })) },
    () => {
      for (const parameter of node.findAll("method_parameter"))
        walker.declareVariable(parameter.find("identifier"), {
          type: walker.read(parameter.find("method_type")),
        });
      walker.read(node.find("compound_statement"));
    },
  );
  const [name] = words;
  const isPrototype = node.type === "method_declaration" && walker.getScope().kind !== "interface";
  if (name && isPrototype) walker.use(name, "declaration").arguments = labels;
  walker.define(
    node,
    name,
    isPrototype ? "prototype" : "function",
    scope,
    labels.length > 0 ? {} : { value: result },
  );
};

export const DECLARATION_RULES: Rules = {
  class_interface: (node, walker) => (node.find("(") ? readExtension : readType)(node, walker, null),
  protocol_declaration: readType,
  class_implementation: readExtension,
  ...forTypes("method_declaration method_definition", readMethod),
  ...forTypes("class_declaration protocol_forward_declaration", (node, walker) => {
    for (const name of node.findAll("identifier")) walker.use(name, "import");
  }),
  // C's functions and variables belong to the file, wherever they stand.
  implementation_definition(node, walker) {
    const isMember = /^(?:method_|property_|preproc_if)/.test(node.named[0]?.type ?? "");
    walker.inScope(isMember ? walker.scope : 0, () => walker.readRest(node));
  },
  property_declaration: (node, walker) => walker.read(node.find("struct_declaration")),
  struct_declaration: (node, walker) => declareTyped(walker, node.children),
  method_type: passFirst,
  type_name(node, walker) {
    const type = readTypeAmong(walker, node.children);
    const block = node.find("abstract_function_declarator");
    readUnnamedParameters(walker, block?.get("parameters"));
    return block ? null : type;
  },
  // `id<Protocol>`
  typedefed_specifier(node, walker) {
    const protocols = node.find("protocol_reference_list")?.named ?? [];
    return protocols.length > 0 ? createEither(protocols.map((name) => walker.useType(name))) : null;
  },
  // In `NSObject<Protocol>` the brackets hold more types of the value. In `NSArray<Cart *>` they don't.
  generic_specifier(node, walker) {
    const types = walker.readAll(node.named);
    return createEither(
      types.filter((_, place) => place === 0 || !/\*|^id\b/.test(node.named[place]?.text ?? "")),
    );
  },
};
