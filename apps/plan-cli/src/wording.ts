import { nodeDetail, type PlanNode, type PlanTask, type ProofCommand } from "@gromit/plan";
import type { ProofResult } from "@gromit/plan-host";

const STATES = {
  unresolved: "to do",
  domain: "choose",
  collapsed: "chosen",
  refined: "planned",
  ready: "ready",
  stale: "stale",
};
export const OUTCOMES = {
  open: "not run",
  passed: "passed",
  failed: "failed",
  unverified: "could not verify",
};

/** One word for where a node stands, with what has become of its patches. */
export function stateOf(task: PlanTask, node: PlanNode): string {
  if (node.status !== "ready") return STATES[node.status];
  const { diff, obligations } = nodeDetail(task, node.id);
  const below = new Set(node.childIds.flatMap((id) => (task.nodes[id] ? stateOf(task, task.nodes[id]) : [])));
  const [own] = diff ? [diff.state] : below.size === 1 ? below : [];
  if (own === "applied" || own === "committed") return own;

  const results = obligations.flatMap(({ command, status }) => (command ? status : []));
  if (results.includes("failed") || below.has("failed")) return "failed";
  return own === "verified" || (results.length > 0 && results.every((each) => each === "passed"))
    ? "verified"
    : "ready";
}

export const describeCommand = ({ run, cwd }: ProofCommand) => (cwd === "." ? run : `${run} (in ${cwd})`);

export function describeResults(results: readonly ProofResult[]): string {
  const notes = { passed: "", failed: "", unverified: "It fails without the patches too.\n" };
  return results
    .map(
      ({ outcome, output, ...command }) =>
        `${OUTCOMES[outcome]}: ${describeCommand(command)}\n${notes[outcome]}${outcome === "passed" ? "" : output}`,
    )
    .join("")
    .trimEnd();
}

export const NO_COMMAND = "Could not verify: no test command is known for these files.";
