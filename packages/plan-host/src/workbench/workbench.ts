import { formatDiff } from "@gromit/patch";
import * as plan from "@gromit/plan/internal";
import type { PlanServer } from "@gromit/plan-server/contract";
import type { Machine, Selection, Workbench } from "../contract.js";
import { commitDiffs } from "./commit/commit-diffs.js";
import { findManualCommits } from "./commit/manual-commits.js";
import { suggestCommitMessage } from "./commit/message.js";
import { createRefresher } from "./refresh.js";
import { runProof } from "./verify/run-proof.js";
import { writeChanges } from "./write-changes.js";

const TIMEOUT_MS = 600_000;

const listPaths = (changes: readonly { path: string; to?: string }[]) => [
  ...new Set(changes.flatMap(({ path, to }) => (to ? [path, to] : path))),
];

export function createWorkbench(
  options: Machine & { root: string; server: PlanServer; source: plan.RepositorySource; timeoutMs?: number },
): Workbench {
  const { root, server, source, redact, timeoutMs = TIMEOUT_MS } = options;
  const refresh = createRefresher(server, source);

  async function prepare({ taskId, nodeId }: Selection) {
    const task = await refresh(taskId);
    return {
      step: { nodeId, expectedRevision: task.revision },
      changes: await plan.changesToApply(task, { nodeId }, { source }),
    };
  }

  return {
    refresh,
    withManualCommits: (task) => findManualCommits(root, task, options),
    async diff({ taskId, nodeId }) {
      const changes = await plan.changesToApply(await refresh(taskId), { nodeId, partial: true }, { source });
      return changes.map((change) => formatDiff(change, redact)).join("");
    },
    commandsFor: async (selection) =>
      (await source.proofFor?.(listPaths((await prepare(selection)).changes))) ?? [],

    async verify(selection) {
      const { step, changes } = await prepare(selection);
      const { commands, signal, onStep } = selection;
      const results = await runProof(changes, commands, { ...options, timeoutMs, signal, onStep });
      await server.change(selection.taskId, (task) => plan.recordProof(task, { ...step, results }));
      for (const { run, cwd, outcome, didNotStart } of results) {
        const seen = didNotStart ? "did_not_start" : outcome === "passed" ? "passed" : "failed";
        await source.recordRun?.({ run, cwd }, seen);
      }
      return results;
    },

    async apply(selection) {
      const { step, changes } = await prepare(selection);
      await server.change(selection.taskId, async (task) => {
        // Afterwards the files no longer show what the patches removed.
        const aboutToApply = step.nodeId ?? task.rootNodeId;
        const checked = await plan.checkUses(task, { ...step, aboutToApply }, { source });
        return plan.markApplying(checked, { nodeId: step.nodeId, changes });
      });
      writeChanges(root, changes);
      await refresh(selection.taskId);
      return listPaths(changes);
    },

    async commit({ taskId, nodeId, message, signal }) {
      const task = await refresh(taskId);
      const applied = await plan.listDiffsToCommit(task, { nodeId }, { source });
      // A patch that was committed with git can't be made again, if a later one has rewritten its lines.
      const known = await findManualCommits(root, task, options);
      const uncommitted = applied.filter(({ id }) => known.diffs[id]?.state === "applied");
      const diffs = uncommitted.length > 0 ? uncommitted : applied;
      const commit = await commitDiffs(
        root,
        { diffs, message: message || suggestCommitMessage(known), signal },
        options,
      );
      const diffIds = applied.filter(({ path }) => !commit.ignored.includes(path)).map(({ id }) => id);
      await server.change(taskId, (now) => plan.markCommitted(now, { diffIds }));
      return commit;
    },
  };
}
