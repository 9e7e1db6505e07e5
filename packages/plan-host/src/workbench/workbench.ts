import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { isGromitError } from "@gromit/errors";
import { type FileChange, formatDiff } from "@gromit/patch";
import * as plan from "@gromit/plan";
import type { PlanServer } from "@gromit/plan-server/contract";
import { abbreviate, nameOf } from "@gromit/text";
import type { Machine, ProofResult, Selection, Workbench } from "../contract.js";
import { withoutGitDir } from "../source/git.js";
import { commitDiffs } from "./commit/commit-diffs.js";
import { withScratchCopy } from "./scratch-copy.js";
import { writeChanges } from "./write-changes.js";

const TIMEOUT_MS = 600_000;
const MAX_OUTPUT = 6000;
const MAX_SUBJECT = 72;

const pathsOf = (changes: readonly { path: string; to?: string }[]) => [
  ...new Set(changes.flatMap(({ path, to }) => (to ? [path, to] : path))),
];

/** Such a command is bound to fail without the patches, which therefore shows nothing. */
function namesNewFile(command: string, changes: readonly FileChange[]): boolean {
  const words = command.split(/[\s'"/=,~|]/);
  return changes
    .filter(({ before }) => before === undefined)
    .map(({ path }) => nameOf(path))
    .some(
      (name) => words.includes(name) || (/^[A-Z]/.test(name) && words.includes(name.replace(/\.\w+$/, ""))),
    );
}

export function createWorkbench(
  options: Machine & { root: string; server: PlanServer; source: plan.RepositorySource; timeoutMs?: number },
): Workbench {
  const { root, server, source, run, redact, timeoutMs = TIMEOUT_MS } = options;
  const refresh = (taskId: string) =>
    server.change(taskId, (task) => plan.refreshPatches(task, {}, { source }));

  async function prepare({ taskId, nodeId }: Selection) {
    const task = await refresh(taskId);
    return {
      step: { nodeId, expectedRevision: task.revision },
      changes: await plan.changesToApply(task, { nodeId }, { source }),
    };
  }

  function runOnCopy(
    changes: readonly FileChange[],
    commands: readonly plan.ProofCommand[],
    { signal, onStep }: Selection,
  ) {
    onStep?.("Copying the repository");
    async function runAll(copy: string): Promise<ProofResult[]> {
      writeChanges(copy, changes);
      const results: ProofResult[] = [];
      for (const command of commands) {
        onStep?.(`Running ${command.run}${changes.length > 0 ? "" : " without the patches"}`);
        const cwd = join(copy, command.cwd);
        const env = { ...withoutGitDir(options.env), PWD: cwd, CI: "true" };
        const { code, timedOut, output } = await run(command.run, {
          cwd,
          env,
          timeoutMs,
          maxOutput: MAX_OUTPUT,
          signal,
        }).catch((error) =>
          isGromitError(error, "COMMAND_FAILED")
            ? { code: null, timedOut: false, output: error.message }
            : Promise.reject(error),
        );
        const said =
          stripVTControlCharacters(output).replaceAll(`${copy}/`, "") +
          (timedOut ? "\nIt ran out of time." : "");
        results.push({
          ...command,
          outcome: code === 0 ? "passed" : "failed",
          output: redact?.(said, "") ?? said,
        });
      }
      return results;
    }
    return withScratchCopy(root, runAll, signal);
  }

  return {
    refresh,
    async diff({ taskId, nodeId }) {
      const changes = await plan.changesToApply(await refresh(taskId), { nodeId, partial: true }, { source });
      return changes.map((change) => formatDiff(change, redact)).join("");
    },
    commandsFor: async (selection) =>
      (await source.proofFor?.(pathsOf((await prepare(selection)).changes))) ?? [],

    async verify(selection) {
      const { step, changes } = await prepare(selection);
      const patched = await runOnCopy(changes, selection.commands, selection);
      const failed = patched.filter(
        ({ outcome, run }) => outcome === "failed" && !namesNewFile(run, changes),
      );
      // On a second copy, since the first may hold what was built from the patches.
      const unpatched = failed.length > 0 ? await runOnCopy([], failed, selection) : [];
      const results = patched.map((result) =>
        unpatched[failed.indexOf(result)]?.outcome === "failed"
          ? { ...result, outcome: "unverified" as const }
          : result,
      );
      await server.change(selection.taskId, (task) => plan.recordProof(task, { ...step, results }));
      return results;
    },

    async apply(selection) {
      const { step, changes } = await prepare(selection);
      await server.change(selection.taskId, (task) => plan.markApplying(task, { ...step, changes }));
      writeChanges(root, changes);
      await refresh(selection.taskId);
      return pathsOf(changes);
    },

    async commit({ taskId, nodeId, message, signal }) {
      const task = await refresh(taskId);
      const diffs = await plan.listDiffsToCommit(task, { nodeId }, { source });
      const commit = await commitDiffs(
        root,
        { diffs, message: message || abbreviate(task.objective, MAX_SUBJECT), signal },
        options,
      );
      const paths = pathsOf(diffs).filter((path) => !commit.ignored.includes(path));
      await server.change(taskId, (now) => plan.markCommitted(now, { nodeId, paths }));
      return commit;
    },
  };
}
