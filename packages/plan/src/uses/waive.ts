import * as z from "zod";
import type { PlanTask, Step } from "../contract.js";
import { isDelivered } from "../task/history.js";
import { listUses, type UseObligation } from "../task/open-work.js";
import { checked, refuse } from "../task/refuse.js";
import { revise } from "../task/revise.js";
import { waiverSchema } from "../task/schemas.js";

/** It may need no change. Only memory's word that a name will be missing leaves no doubt. */
export function isDoubtful(task: PlanTask, { use }: UseObligation): boolean {
  return use.change === "signature" || use.certainty !== "resolved" || isDelivered(task.diffs[use.brokenBy]);
}

/** Says that some uses need no change. They stay listed, each with its reason. */
export function waiveUses(
  task: PlanTask,
  step: Step & {
    readonly waivers: readonly { readonly obligationId: string; readonly reason: string }[];
    /** A model may waive only those that are doubtful. */
    readonly isByModel?: boolean;
  },
): PlanTask {
  return revise(task, step, (working) => {
    const uses = new Map(listUses(working).map((each) => [each.id, each]));
    for (const { obligationId, reason } of checked(z.array(waiverSchema), step.waivers, "waivers")) {
      const obligation = uses.get(obligationId);
      if (!obligation)
        throw refuse("INVALID_ARGUMENT", `There is no use "${obligationId}".`, "Take an id from the plan.");
      if (step.isByModel && !isDoubtful(task, obligation))
        throw refuse(
          "INVALID_ARGUMENT",
          `${obligation.description}, and will fail.`,
          "Change that line. Only the user can waive it.",
        );
      const waiver = { reason, by: step.isByModel ? "model" : "user" };
      Object.assign(obligation, { status: "waived", waiver });
    }
  });
}
