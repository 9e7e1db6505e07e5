import type { Session } from "../derive/context.js";
import { exported } from "../derive/export.js";
import { beliefs } from "../derive/facts.js";
import { besideObserved } from "../review/beliefs.js";

/** Every fact, with the export brought up to date, since that says when each was first seen. */
export async function loadKnowledge({ run }: Session) {
  const { observed, warnings } = await run.get(exported);
  return {
    observed,
    warnings,
    beliefs: besideObserved(await run.get(beliefs), observed),
    changed: run.derived.includes(exported.name),
  };
}
