import type { Declaration, Expression } from "@gromit/fact/internal";
import type { BindingsBuilder, DeclarationDetails, Draft, Word } from "../../../bindings/builder.js";
import { createMember } from "../../../bindings/expressions.js";
import type { Cursor } from "./cursor.js";

/** What stands on the left of an assignment. Null is a part that binds no name. */
export type Target = null | { readonly name: Word; readonly of?: Expression } | { readonly parts: Target[] };

const CLOSERS: Readonly<Record<string, string>> = { "(": ")", "[": "]" };

/** Reads plain names, `a.b`, and tuples of those. It stops at anything else. */
export function readTarget(cursor: Cursor): Target {
  const first = readOneTarget(cursor);
  if (!cursor.is(",")) return first;
  const parts = [first];
  while (cursor.accept(",")) parts.push(readOneTarget(cursor));
  return { parts };
}

export function readOneTarget(cursor: Cursor): Target {
  cursor.accept("*");
  const closer = cursor.token.kind === "symbol" ? CLOSERS[cursor.token.text] : undefined;
  if (closer) {
    cursor.next();
    const inner = readTarget(cursor);
    cursor.accept(closer);
    return inner;
  }
  if (cursor.token.kind !== "name" || cursor.is("in")) return null;
  let name: Word = cursor.next();
  let of: Expression | undefined;
  if (cursor.is(".")) cursor.builder.use(name, "reference");
  while (cursor.accept(".")) {
    of = of === undefined ? name.text : createMember(of, name.text);
    name = cursor.next();
    cursor.builder.use(name, "reference", of);
  }
  return { name, of };
}

/** Whether the tokens from here to `end` are no more than `readTarget` reads. */
export function isPlainTarget({ tokens, at }: Cursor, end: number): boolean {
  for (let place = at; place < end; place++) {
    const { kind, text } = tokens[place] ?? { kind: "end", text: "" };
    if (kind === "name") continue;
    const previous = place > at ? tokens[place - 1] : undefined;
    const followsValue = previous?.kind === "name" || previous?.text === ")" || previous?.text === "]";
    if (kind !== "symbol" || !".,*()[]".includes(text) || (CLOSERS[text] && followsValue)) return false;
  }
  return end > at;
}

/** Declares each name of a target with its part of the value. `self.x` declares a field of the class. */
export function declareTarget(
  builder: BindingsBuilder,
  target: Target,
  value: Expression,
  details: Partial<DeclarationDetails> = {},
): Draft<Declaration>[] {
  if (target === null) return [];
  if ("parts" in target) {
    return target.parts.flatMap((each, part) =>
      declareTarget(builder, each, value === null ? null : { part, of: value }, details),
    );
  }
  if (target.of === undefined)
    return [builder.declare(target.name, { kind: "variable", value, isOrdered: true, ...details })];
  const owner = target.of === "self" || target.of === "cls" ? builder.findEnclosing("type") : undefined;
  if (owner !== undefined)
    builder.declare(target.name, { ...details, kind: "variable", value, scope: owner, isAssignment: true });
  return [];
}
