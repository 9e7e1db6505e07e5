import type { PlanTask } from "@gromit/plan";
import { abbreviate } from "@gromit/text/internal";

const MAX_SUBJECT = 72;

/** Once the objective has had its commit, the next one is for a follow-up. */
export function suggestCommitMessage({ objective, diffs, requests = {} }: PlanTask): string {
  const hasCommit = Object.values(diffs).some(({ state }) => state === "committed");
  const followUp = Object.values(requests).findLast(({ status }) => status === "met");
  return abbreviate(hasCommit && followUp ? followUp.text : objective, MAX_SUBJECT);
}
