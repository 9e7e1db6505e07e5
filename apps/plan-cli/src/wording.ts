import {
  listSubtree,
  nodeDetail,
  type PlanNode,
  type PlanTask,
  type ProofCommand,
} from "@gromit/plan/internal";
import type { Commit, ProofResult } from "@gromit/plan-host";
import { listSome } from "@gromit/text/internal";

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
export function describeState(task: PlanTask, node: PlanNode): string {
  if (node.status !== "ready") return STATES[node.status];
  const { diff, obligations } = nodeDetail(task, node.id);
  const below = new Set(
    node.childIds.flatMap((id) => (task.nodes[id] ? describeState(task, task.nodes[id]) : [])),
  );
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
  const describe = ({ outcome, reason, output, ...command }: ProofResult) => {
    const heading = `${OUTCOMES[outcome]}: ${describeCommand(command)}`;
    const lines = outcome === "passed" ? [heading] : [heading, reason, output.trimEnd()];
    return lines.filter(Boolean).join("\n");
  };
  return results.map(describe).join("\n");
}

/** Empty if all of a subtree is drafted. */
export function describeUndrafted(task: PlanTask, nodeId?: string): string {
  const paths = listSubtree(task, nodeId)
    .filter(({ childIds, diffId, kind }) => childIds.length === 0 && !diffId && kind !== "root")
    .map(({ path }) => path);
  return paths.length > 0 ? `Not yet drafted: ${listSome([...new Set(paths)], 5)}` : "";
}

export function describeCommit({ sha, paths, ignored }: Commit): string {
  const left = ignored.length > 0 ? `. Left out, since git ignores it: ${listSome(ignored, 5)}` : "";
  return `Committed ${sha.slice(0, 7)}: ${listSome(paths, 5)}${left}`;
}

export const NO_COMMAND = "Could not verify: no test command is known for these files.";
