import type { Expression } from "@gromit/fact/internal";

/** Each use keeps its receiver, so without a limit a long chain of calls would cost its length squared. */
const MAX_CHAIN_LENGTH = 48;

export const NO_VALUE: Expression = { either: [] };

export function createMember(of: Expression, member: string): Expression {
  return { member, of: limitChain(of) };
}

export function createEither(options: readonly Expression[]): Expression {
  const kept = options.filter((option) => option !== NO_VALUE);
  if (kept.length === 0) return NO_VALUE;
  return kept.length === 1 ? (kept[0] ?? null) : { either: kept };
}

export function createInstance(type: Expression, typeArguments: readonly Expression[] = []): Expression {
  if (type === null) return null;
  return typeArguments.length > 0 ? { instance: type, typeArguments } : { instance: type };
}

export function createList(element: Expression): Expression {
  return { builtin: "list", typeArguments: [element] };
}

/** What a function takes at a place, if anything is known of the function. */
export function createParameter(of: Expression, parameter: number): Expression {
  return of === null ? null : { parameter, of: limitChain(of) };
}

/**
 * Stands for an argument or a parameter where functions are told apart by labels, as in Swift and Objective-C.
 * With no label it is "_", and for a closure after the brackets "{". A parameter also has the text of its type.
 */
export function createLabel(label: string, type?: string): Expression {
  const builtin = `${label}:`;
  return type === undefined ? { builtin } : { builtin, typeArguments: [{ builtin: type }] };
}

/** "c" of `a.b.c`. */
export function readLastName(expression: Expression): string | undefined {
  if (typeof expression === "string") return expression;
  return expression && "member" in expression ? expression.member : undefined;
}

export function limitChain(expression: Expression): Expression {
  let link = expression;
  for (let length = 0; length < MAX_CHAIN_LENGTH; length++) {
    if (link === null || typeof link === "string") return expression;
    if ("of" in link) link = link.of;
    else if ("call" in link) link = link.call;
    else if ("element" in link) link = link.element;
    else return expression;
  }
  return null;
}

/** From a value of a type, the name of that type. Any other expression is given back. */
export function readTypeName(value: Expression): Expression {
  return value !== null && typeof value === "object" && "instance" in value ? value.instance : value;
}

export function addTypeArguments(type: Expression, typeArguments: readonly Expression[]): Expression {
  const isNamed = type !== null && typeof type === "object" && "instance" in type;
  return isNamed ? createInstance(type.instance, typeArguments) : type;
}

export function toWordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}
