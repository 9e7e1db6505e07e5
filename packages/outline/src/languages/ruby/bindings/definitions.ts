import type { Expression } from "@gromit/fact/internal";
import { forTypes } from "../../../bindings/common-rules.js";
import { createInstance, createMember, createParameter } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";

/** `class A::B` declares B in A, wherever that is. */
const readClass: Rule = (node, walker) => {
  const written = node.get("name");
  const [owner, name] = [written?.get("scope"), written?.get("name") ?? written];
  if (!name) return;
  walker.read(owner);
  const superclass = node.get("superclass") && createInstance(walker.read(node.get("superclass")?.named[0]));
  if (superclass) walker.mark(superclass, "extends");

  const ownerName = owner?.text.replace(/^::/, "").replaceAll("::", ".");
  const home = ownerName
    ? walker.addScope({ kind: "namespace", namespace: walker.qualify(ownerName) })
    : walker.scope;
  const namespace = walker.inScope(home, () => walker.qualify(name.text));
  const scope = walker.enter({ kind: "type", name: name.text, namespace }, (own) => {
    walker.getScope().statics = walker.addScope({
      kind: "type",
      name: name.text,
      namespace: `${namespace}.self`,
    });
    walker.withReceiver({ scope: own }, () => walker.read(node.get("body")));
    // What it includes comes before its superclass.
    if (superclass !== undefined) walker.addBases([superclass]);
  });
  walker.define(node, name, "type", scope, { scope: home });
};

/** The scope of the class around, which for `class << self` is not the current one. */
export function findClass(walker: Walker): number | undefined {
  const scope = walker.findEnclosing("type");
  return scope === undefined || walker.getScope(scope).statics !== undefined
    ? scope
    : walker.getScope(scope).parent;
}

function inStatics(walker: Walker, read: () => void): void {
  const owner = findClass(walker);
  walker.inScope(owner === undefined ? walker.scope : (walker.getScope(owner).statics ?? owner), read);
}

export function declareParameters(
  walker: Walker,
  list: TreeNode | undefined,
  expected: Expression = null,
): void {
  for (const [place, parameter] of (list?.named ?? []).entries()) {
    walker.read(parameter.get("value"));
    if (parameter.type === "destructured_parameter") declareParameters(walker, parameter);
    else
      walker.declareVariable(parameter.get("name") ?? parameter, { value: createParameter(expected, place) });
  }
}

const readMethod: Rule = (node, walker) => {
  const owner = findClass(walker);
  const isStatic = owner !== undefined && walker.scope === walker.getScope(owner).statics;
  const receiver = owner === undefined ? null : isStatic ? { scope: owner } : { self: owner };
  const scope = walker.enter({ kind: "function" }, () =>
    walker.withReceiver(receiver, () => {
      declareParameters(walker, node.get("parameters"));
      const body = node.get("body");
      // A method gives its last expression.
      walker.addReturn(
        walker.readAll(body?.type === "body_statement" ? body.named : body && [body]).at(-1) ?? null,
      );
    }),
  );
  walker.define(node, node.get("name"), "function", scope);
};

/** `attr_reader :a` defines a method that gives `@a`. */
export function declareAttributes(walker: Walker, symbols: readonly TreeNode[]): void {
  const owner = findClass(walker);
  for (const symbol of symbols.filter(({ type }) => type === "simple_symbol")) {
    const name = { text: symbol.text.slice(1), line: symbol.line };
    const result = owner === undefined ? null : createMember({ self: owner }, `@${name.text}`);
    walker.see(name);
    walker.define(symbol, name, "function", walker.addScope({ kind: "function", result }));
  }
}

function assign(walker: Walker, target: TreeNode | undefined, value: Expression): void {
  const owner = findClass(walker);
  if (target?.type === "constant") walker.declareVariable(target, { value }, { isOrdered: undefined });
  else if (target?.type === "identifier" && walker.hasVariable(target.text)) walker.reassign(target, value);
  else if (target?.type === "identifier")
    walker.declareVariable(target, { value }, { isOrdered: undefined, isImplicit: true });
  else if (target?.type === "call") {
    const [receiver, method] = [walker.read(target.get("receiver")), target.get("method")];
    walker.useMember(receiver, method, "call");
    if (method) walker.useMember(receiver, { text: `${method.text}=`, line: method.line }, "call");
  } else if (/assignment|exception_variable/.test(target?.type ?? ""))
    for (const part of target?.named ?? []) assign(walker, part, null);
  else walker.read(target);
  if (target?.type === "instance_variable" && owner !== undefined)
    walker.declareVariable(target, { value }, { scope: owner, isAssignment: true });
}

export const DEFINITION_RULES: Rules = {
  ...forTypes("class module", readClass),
  method: readMethod,
  singleton_method: (node, walker) => inStatics(walker, () => readMethod(node, walker, null)),
  singleton_class: (node, walker) => inStatics(walker, () => walker.read(node.get("body"))),
  ...forTypes("assignment operator_assignment", (node, walker) => {
    const value = walker.read(node.get("right"));
    assign(walker, node.get("left"), value);
    return value;
  }),
  exception_variable: (node, walker) => assign(walker, node, null),
  for(node, walker) {
    assign(walker, node.get("pattern"), null);
    walker.readRest(node, node.get("pattern"));
  },
};
