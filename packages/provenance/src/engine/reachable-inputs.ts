import type { Derivation, Input } from "../contract.js";

/** A derivation, all that it may read, all that those may, and so on. */
export function listReachableInputs<Context>(derivation: Derivation<Context>): Input<Context>[] {
  const reached = new Set<Input<Context>>([derivation]);
  // A set's loop also visits what is added on the way.
  for (const input of reached) if ("inputs" in input) for (const next of input.inputs) reached.add(next);
  return [...reached];
}
