// Rules that many grammars need, each under its own names for the nodes.
import type { Expression } from "@gromit/fact/internal";
import { createEither, NO_VALUE } from "./expressions.js";
import type { Rule, Rules } from "./walker.js";

/** One rule for several types of node. */
export function forTypes(types: string, rule: Rule): Rules {
  return Object.fromEntries(types.split(/\s+/).map((type) => [type, rule]));
}

export const ignore: Rule = () => null;
export const giveNothing: Rule = () => NO_VALUE;
export const giveReceiver: Rule = (_, walker) => walker.receiver;
export const readName: Rule = (node, walker) => walker.useName(node);
export const readTypeName: Rule = (node, walker) => walker.useType(node);

export const giveSuper: Rule = (_, walker) => {
  const scope = walker.findEnclosing("type", "interface");
  return scope === undefined ? null : { super: scope };
};

/** For a node whose value is that of its first child, as with brackets. */
export const passFirst: Rule = (node, walker, expected) => {
  const [first] = node.named;
  const value = walker.read(first, expected);
  walker.readRest(node, first);
  return value;
};

export const passLast: Rule = (node, walker, expected) => {
  const last = node.named.at(-1);
  walker.readRest(node, last);
  return walker.read(last, expected);
};

export function passField(field: string): Rule {
  return (node, walker, expected) => {
    walker.readRest(node, node.get(field));
    return walker.read(node.get(field), expected);
  };
}

export const readAnyChild: Rule = (node, walker) => createEither(walker.readAll(node.named));

export const readInBlock: Rule = (node, walker) => {
  walker.enter({ kind: "block" }, () => walker.readRest(node));
};

export const readReturn: Rule = (node, walker) => {
  const [value] = node.named;
  if (value) walker.addReturn(walker.read(value, walker.expectedResult));
};

/** `condition ? consequence : alternative`, by those names. */
export const readChoice: Rule = (node, walker, expected) => {
  walker.read(node.get("condition"));
  return createEither([
    walker.read(node.get("consequence"), expected),
    walker.read(node.get("alternative"), expected),
  ]);
};

/** The first child, indexed by the rest. */
export const readIndex: Rule = (node, walker) => ({ element: passFirst(node, walker, null) ?? null });

/** A literal, which may have code inside it. */
export function giveBuiltin(builtin: string, ...typeArguments: Expression[]): Rule {
  return (node, walker) => {
    walker.readRest(node);
    return typeArguments.length > 0 ? { builtin, typeArguments } : { builtin };
  };
}

export const giveBuiltinOfText: Rule = ({ text }) => ({ builtin: text });
