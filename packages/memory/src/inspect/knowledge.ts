import { overrideByObserved } from "@gromit/infer/review";
import type { Session } from "../derive/context.js";
import { exported, findCurrentExport } from "../derive/export.js";
import { reviewedFacts } from "../derive/facts.js";

/** Every fact, with the export brought up to date, since that says when each was first seen. */
export async function loadKnowledge(session: Session) {
  const { run } = session;
  const { observed, warnings } = (await findCurrentExport(session)) ?? (await run.get(exported));
  return {
    observed,
    warnings,
    reviewed: overrideByObserved(await run.get(reviewedFacts), observed),
    changed: run.derived.includes(exported.name),
  };
}
