import { GromitError } from "@gromit/errors";
import type { Decision, InferenceStore, ListedFact } from "../contract.js";

/** Accepts or rejects an inferred fact. Saying the same again keeps the first date. */
export async function recordDecision(
  store: InferenceStore,
  fact: ListedFact,
  decision: Decision["decision"],
): Promise<void> {
  assertDecidable(fact, decision);
  await store.updateDecisions((decisions) => {
    if (decisions.some((each) => each.fact_id === fact.id && each.decision === decision)) return decisions;
    const others = decisions.filter((each) => each.fact_id !== fact.id);
    return [...others, { fact_id: fact.id, decision, decided_at: new Date().toISOString() }];
  });
}

export function assertDecidable(
  { id, category, kind, status, reason }: ListedFact,
  decision: Decision["decision"],
): void {
  if (category !== "inferred") {
    const remedy =
      category === "declared"
        ? `Change it with \`gromit ${kind === "command" ? "command" : "doctrine"}\`.`
        : "Change the file that it comes from, or say what is right with `gromit doctrine add`.";
    const message = `${id} is ${category}. Only an inferred fact can be ${decision}.`;
    throw new GromitError("INVALID_ARGUMENT", message, { remedy });
  }
  if (decision === "accepted" && status === "stale") {
    throw new GromitError("INVALID_ARGUMENT", `${id} is stale, and can't be accepted. ${reason}`, {
      remedy:
        kind === "note"
          ? "If it still holds, say it again with `gromit remember`, citing the lines as they are now."
          : "Infer it again with `gromit project inspect --infer`, or declare it with `gromit doctrine add`.",
    });
  }
}
