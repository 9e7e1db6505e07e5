// Compares two lists of parameters by their text, in any language.

import { C_LIKE, findCloser } from "@gromit/text/internal/source";
import { createSource } from "../links/source/source.js";
import { getSyntax } from "../links/source/syntax.js";

export interface Parameter {
  /** Its name and type, without spaces or a default. */
  readonly declared: string;
  readonly isOptional: boolean;
}

/** Elsewhere a star makes a pointer. */
const HAS_STARRED_PARAMETERS = /\.(?:pyi?|rb)$/;
const VARIADIC = /^[\w$.]*\.\.\./;
const QUESTION_MARK = /^([\w$]+)\?(?=:|$)/;

export const removeSpaces = (text: string) => text.replace(/\s+/g, "");

export function readParameter(path: string, text: string): Parameter {
  const defaultAt = findDefault(path, text);
  const declared = removeSpaces(text.slice(0, defaultAt));
  const isStarred = declared.startsWith("*") && HAS_STARRED_PARAMETERS.test(path);
  return {
    declared: declared.replace(QUESTION_MARK, "$1"),
    isOptional:
      defaultAt !== undefined || isStarred || VARIADIC.test(declared) || QUESTION_MARK.test(declared),
  };
}

/** An `=` inside brackets belongs to a pattern or a type, as does an arrow's. */
function findDefault(path: string, text: string): number | undefined {
  const source = createSource(path, text, getSyntax(path, C_LIKE));
  const { mask } = source;
  for (let at = 0; at < mask.length; at++) {
    if ("([{".includes(mask[at] ?? "")) at = findCloser(source, at);
    else if (mask[at] === "=" && mask[at + 1] !== ">") return at;
  }
  return undefined;
}

/** Whether every call that fitted `old` fits `present`. A new name may mean a new unit, so it doesn't. */
export function acceptsOldArguments(present: readonly Parameter[], old: readonly Parameter[]): boolean {
  // Python's `**options` stays last, so new parameters come before it.
  const keepsOptions = [old, present].every(
    (list) => list.at(-1)?.declared.startsWith("**") && list.at(-1)?.isOptional,
  );
  const kept = keepsOptions ? old.slice(0, -1) : old;
  return (
    kept.every((each, at) => acceptsOldArgument(present[at], each)) &&
    present.slice(kept.length).every(({ isOptional }) => isOptional)
  );
}

function acceptsOldArgument(present: Parameter | undefined, old: Parameter): boolean {
  if (!present || (old.isOptional && !present.isOptional)) return false;
  const isWiderUnion = present.declared.startsWith(`${old.declared}|`);
  return present.declared === old.declared || isWiderUnion;
}
