import type { FactDraft } from "../contract.js";

/** The files that a fact is about besides those it cites: `paths`, and what matches `globs` but not `except`. */
interface FactScope {
  readonly paths?: readonly string[];
  readonly globs?: readonly string[];
  readonly except?: readonly string[];
}

export function appliesTo(scope: FactScope): Pick<FactDraft, "data"> {
  return { data: { applies_to: scope } };
}
