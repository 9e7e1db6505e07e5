import type { DeclarationKind, Expression } from "@gromit/fact/internal";
import { readOwnScope } from "@gromit/fact/internal/plain";
import { forTypes } from "../../../bindings/common-rules.js";
import { createInstance, readTypeName } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";
import { isOwnToFile, listParts, readName, readType } from "./names.js";

/** A declarator, with its pointers and brackets taken off. */
interface Declarator {
  readonly name?: TreeNode;
  readonly parameters?: TreeNode;
  readonly isFunctionPointer: boolean;
  readonly initializer?: TreeNode;
}

function unwrapDeclarator(walker: Walker, node: TreeNode | undefined): Declarator {
  let [name, parameters, initializer] = [
    node,
    undefined as TreeNode | undefined,
    undefined as TreeNode | undefined,
  ];
  let isFunctionPointer = false;
  while (name?.type.endsWith("declarator")) {
    isFunctionPointer ||= parameters !== undefined && name.type === "pointer_declarator";
    parameters ??= name.get("parameters");
    initializer ??= name.get("value");
    walker.read(name.get("size"));
    name =
      name.get("declarator") ??
      name.named.findLast((child) => !child.field && /declarator|identifier/.test(child.type));
  }
  return { name, parameters, isFunctionPointer, initializer };
}

function readParameters(walker: Walker, list: TreeNode | undefined): void {
  for (const parameter of list?.children ?? []) {
    if (/^(?:\.\.\.|variadic_)/.test(parameter.type)) walker.addParameter({ type: null, isRest: true });
    if (!parameter.get("type") || parameter.text === "void") continue;
    const type = readType(walker, parameter.get("type"));
    const { name, parameters } = unwrapDeclarator(walker, parameter.get("declarator"));
    walker.enter({ kind: "function" }, () => readParameters(walker, parameters));
    walker.read(parameter.get("default_value"));
    // A default is written only on the prototype, and no type tells a pointer from what it points to.
    if (!parameter.type.startsWith("variadic_"))
      walker.addParameter({ type: isScalar(type) ? null : type, isOptional: true });
    walker.declareVariable(name, { type });
  }
}

const isScalar = (type: Expression) => type !== null && typeof type === "object" && "builtin" in type;
const isStatic = (node: TreeNode) =>
  node.findAll("storage_class_specifier").some(({ text }) => text === "static");

function declareFunction(
  walker: Walker,
  node: TreeNode,
  { name: written, parameters }: Declarator,
  result: Expression,
): void {
  const parts = listParts(written);
  const name = parts.pop();
  const define = () => {
    const scope = walker.enter({ kind: "function", result }, () => {
      readParameters(walker, parameters);
      walker.readAll([...node.findAll("field_initializer_list"), ...node.getAll("body")]);
    });
    const isConstructor = name?.text === walker.getScope().name && node.get("body") !== undefined;
    const kind: DeclarationKind = isConstructor ? "constructor" : node.get("body") ? "function" : "prototype";
    // A constructor's prototype would hide its class.
    if (kind === "prototype" && name?.text === walker.getScope().name) return;
    if (kind === "prototype" && name)
      walker.use(name, "declaration").arguments =
        walker.getScope(scope).parameters?.map(({ type }) => type) ?? [];
    walker.define(node, name, kind, scope, { isPrivate: isStatic(node) ? isOwnToFile(walker) : undefined });
  };
  if (parts.length === 0) {
    define();
    return;
  }

  // `A::f` is a member of the class A, or a function of the namespace A.
  const owner = createInstance(walker.usePath(parts, "type"));
  const namespace = walker.qualify(parts.map(({ text }) => text).join("."));
  walker.enter({ kind: "extension", extends: owner, name: parts.at(-1)?.text, namespace }, () =>
    walker.withReceiver(owner, define),
  );
}

const readDeclaration: Rule = (node, walker) => {
  const isAuto = node.get("type")?.type === "placeholder_type_specifier";
  const type = readType(walker, node.get("type"));
  for (const written of node.getAll("declarator")) {
    const declarator = unwrapDeclarator(walker, written);
    const {
      name,
      parameters,
      isFunctionPointer,
      initializer = node.get("default_value") ?? node.get("value"),
    } = declarator;
    // In a function, `A a(b)` makes a variable.
    const isLocal =
      walker.findEnclosing("function", "type", "namespace") === walker.findEnclosing("function");
    if (parameters && !isFunctionPointer && (!isLocal || node.get("body"))) {
      declareFunction(walker, node, declarator, type);
      continue;
    }
    walker.enter({ kind: "function" }, () => readParameters(walker, parameters));
    const value = walker.read(initializer, type);
    const isExtern = node.find("storage_class_specifier")?.text === "extern";
    const more = {
      kind: isExtern ? "prototype" : "variable",
      isPrivate: isStatic(node) ? isOwnToFile(walker) : undefined,
    } as const;
    if (name?.type === "qualified_identifier") readName(walker, name, "reference");
    else walker.declareVariable(name, isAuto ? { value } : { type: parameters ? null : type }, more);
  }
};

const readTypeDefinition: Rule = (node, walker) => {
  const value = readType(walker, node.get("type"));
  for (const written of node.type === "alias_declaration" ? node.getAll("name") : node.getAll("declarator")) {
    const { name, parameters } = unwrapDeclarator(walker, written);
    walker.enter({ kind: "function" }, () => readParameters(walker, parameters));
    const scope = readOwnScope(readTypeName(value));
    if (scope !== undefined) walker.getScope(scope).name ??= name?.text;
    if (name)
      walker.declare(name, {
        kind: "type-alias",
        value: parameters ? null : value,
        isPrivate: isOwnToFile(walker),
      });
  }
};

const readClass: Rule = (node, walker) => {
  const [written, body] = [node.get("name"), node.get("body")];
  if (!body) return readType(walker, written);
  const name = listParts(written).at(-1);
  // A plain enum's names are seen outside it.
  const isPlainEnum = node.type === "enum_specifier" && !node.find("class", "struct");
  if (isPlainEnum) walker.read(body);
  const scope = walker.enter({ kind: "type", name: name?.text }, () => {
    for (const base of node.find("base_class_clause")?.named ?? [])
      if (base.type !== "access_specifier") walker.addBase(readType(walker, base));
    if (!isPlainEnum) walker.read(body);
  });
  walker.define(node, name, "type", scope, { isPrivate: isOwnToFile(walker) });
  return { instance: { scope } };
};

const readNamespace: Rule = (node, walker) => {
  const outer = walker.scope;
  for (const name of node.get("name")?.text.split("::") ?? [])
    walker.scope = walker.addScope({ kind: "namespace", namespace: walker.qualify(name) });
  walker.read(node.get("body"));
  walker.scope = outer;
};

const readUsing: Rule = (node, walker) => {
  const [written] = node.named;
  if (!written) return;
  const { name: value } = readName(walker, written, "import");
  const name = listParts(written).at(-1);
  if (node.find("namespace")) walker.open(value);
  else if (name && walker.getScope().kind !== "type") walker.declare(name, { kind: "alias", value });
};

/** A macro's body isn't parsed, so each word in it may mean anything of that name. */
const readMacro: Rule = (node, walker) => {
  const [name, body] = [node.get("name"), node.get("value")];
  const parameters = new Set(node.get("parameters")?.named.map(({ text }) => text));
  const code = (body?.text ?? "").replace(/"[^"\n]*(?:"|$)|\/[/*].*/gm, "");
  for (const [linesDown, lineText] of code.split("\n").entries()) {
    for (const text of lineText.match(/\b[A-Za-z_]\w*/g) ?? []) {
      const word = { text, line: (body?.line ?? 0) + linesDown };
      walker.see(word);
      if (!parameters.has(text)) walker.use(word, "reference").isLoose = true;
    }
  }
  if (name) walker.declare(name, { kind: "variable", value: null, scope: 0, isPrivate: isOwnToFile(walker) });
};

export const DECLARATION_RULES: Rules = {
  ...forTypes("function_definition declaration field_declaration", readDeclaration),
  ...forTypes("type_definition alias_declaration", readTypeDefinition),
  ...forTypes("struct_specifier union_specifier class_specifier enum_specifier", readClass),
  enumerator(node, walker) {
    walker.read(node.get("value"));
    walker.declareVariable(node.get("name"), { value: { builtin: "int" } });
  },
  namespace_definition: readNamespace,
  using_declaration: readUsing,
  ...forTypes("preproc_def preproc_function_def", readMacro),
  ...forTypes("type_parameter_declaration variadic_type_parameter_declaration", (node, walker) => {
    const name = node.find("type_identifier");
    if (name) walker.declare(name, { kind: "type-parameter", value: null });
  }),
  for_range_loop(node, walker) {
    walker.enter({ kind: "block" }, () => {
      const value = { item: walker.read(node.get("right")) };
      const type =
        node.get("type")?.type === "placeholder_type_specifier"
          ? undefined
          : readType(walker, node.get("type"));
      walker.declareVariable(unwrapDeclarator(walker, node.get("declarator")).name, { type, value });
      walker.read(node.get("body"));
    });
  },
  parameter_list: (node, walker) => readParameters(walker, node),
};
