import type { Expression } from "./bindings.js";

/** The scope of a function, a type or an object that is written in place. */
export function readOwnScope(value: Expression): number | undefined {
  return value !== null && typeof value === "object" && "scope" in value ? value.scope : undefined;
}
