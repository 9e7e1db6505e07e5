import {
  findState,
  listInstructions,
  listOpenRequests,
  listOpenUses,
  listSubtree,
  type PlanNode,
  type PlanTask,
  type ProofCommand,
} from "@gromit/plan/internal";
import type { Commit, ProofResult } from "@gromit/plan-host";
import type { TaskSummary } from "@gromit/plan-server";
import { abbreviate, listSome } from "@gromit/text/internal";
import { listUnchecked, summarizeOpenWork } from "./open-work.js";

export const OUTCOMES = {
  open: "not run",
  drafted: "drafted",
  waived: "waived",
  passed: "passed",
  failed: "failed",
  unverified: "could not verify",
};

/** One word for where a node stands, with what has become of its patches. */
export function describeState(task: PlanTask, node: PlanNode): string {
  const state = findState(task, node.id);
  if (node.status !== "incomplete" || state === "failed") return state;
  return listInstructions(task, node.id).length > 0 ? "to revise" : "incomplete";
}

/** For a list of plans. */
export function describeProgress({ state, committed, open }: TaskSummary): string {
  return [state, committed === "some" && "partly committed", summarizeOpenWork(open)]
    .filter(Boolean)
    .join(", ");
}

export const describeCommand = ({ run, cwd }: ProofCommand) => (cwd === "." ? run : `${run} (in ${cwd})`);

export function describeResults(results: readonly ProofResult[]): string {
  const describe = ({ outcome, reason, output, ...command }: ProofResult) => {
    const heading = `${OUTCOMES[outcome]}: ${describeCommand(command)}`;
    const lines = outcome === "passed" ? [heading] : [heading, reason, output.trimEnd()];
    return lines.filter(Boolean).join("\n");
  };
  return results.map(describe).join("\n");
}

export function listUndrafted(task: PlanTask, nodeId?: string): string[] {
  const paths = listSubtree(task, nodeId)
    .filter(({ childIds, diffId, kind }) => childIds.length === 0 && !diffId && kind !== "root")
    .map(({ path }) => path);
  return [...new Set(paths)];
}

/** Empty if all of a subtree is drafted. */
export function describeUndrafted(task: PlanTask, nodeId?: string): string {
  const paths = listUndrafted(task, nodeId);
  return paths.length > 0 ? `Not yet drafted: ${listSome(paths, 5)}` : "";
}

/** What a user should know before taking a subtree's patches for the whole change. */
export function listWarnings(task: PlanTask, nodeId?: string): string[] {
  const requests = listOpenRequests(task, nodeId).map(({ text }) => `Not met: "${abbreviate(text, 100)}"`);
  const places = listOpenUses(task, nodeId).map(({ use }) => `${use.path}:${use.line}`);
  const uses = places.length > 0 ? `Uses that aren't mended: ${listSome(places, 5)}` : "";
  return [describeUndrafted(task, nodeId), ...requests, uses, ...listUnchecked(task)].filter(Boolean);
}

export function describeCommit({ sha, paths, ignored }: Commit): string {
  const left = ignored.length > 0 ? `. Left out, since git ignores it: ${listSome(ignored, 5)}` : "";
  return `Committed ${sha.slice(0, 7)}: ${listSome(paths, 5)}${left}`;
}

export const NO_COMMAND = "Could not verify: no test command is known for these files.";
