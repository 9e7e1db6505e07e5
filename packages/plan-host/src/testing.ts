import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as plan from "@gromit/plan/internal";
import { createPlanServer } from "@gromit/plan-server";
import { runProcess } from "@gromit/process";
import { createTestRepo, tempFolder } from "@gromit/testing";
import { readExactly } from "./source/files.js";
import { createWorkbench } from "./workbench/workbench.js";

export const TASK = { taskId: "t" };

/** A repository and a workbench for it. Git gets its author through `GIT_CONFIG_COUNT`, and from nowhere else. */
export function openWorkbench(files: Record<string, string>) {
  const repo = createTestRepo(files);
  const { root } = repo;
  const env: Record<string, string | undefined> = {
    PATH: process.env.PATH,
    HOME: tempFolder(),
    GIT_CONFIG_COUNT: "2",
    GIT_CONFIG_KEY_0: "user.name",
    GIT_CONFIG_VALUE_0: "Test",
    GIT_CONFIG_KEY_1: "user.email",
    GIT_CONFIG_VALUE_1: "test@example.invalid",
  };
  const runs: string[] = [];
  const source: plan.RepositorySource = {
    read: (path) => readExactly(root, path),
    recordRun: async ({ run }, outcome) => void runs.push(`${run}: ${outcome}`),
  };
  const server = createPlanServer({ source });

  /** Makes a plan with these patches, by path. A list gives a file a hunk for each. Resolves to their nodes. */
  async function planPatches(patches: Record<string, string | string[]>): Promise<string[]> {
    await server.call("task/start", { ...TASK, objective: "Do the plan" });
    const change = (step: Parameters<typeof server.change>[1]) => server.change(TASK.taskId, step);
    const refine = async (nodeId: string, children: plan.ChildDraft[]) =>
      plan.planTree(await change((task) => plan.refineNode(task, { nodeId, children })), nodeId).children;
    const nodeId = "root";
    const candidates = [{ label: "Only way", rationale: "It works", touchedPaths: [] }];
    await change((task) => plan.proposeDomain(task, { nodeId, candidates }));
    await change((task) => plan.challengeDomain(task, { nodeId, verdict: { kind: "accept" } }));
    await change((task) => plan.selectCandidate(task, { nodeId, candidateId: "c1" }));

    const reason = "Change it";
    const drafts: { nodeId: string; patch: string }[] = [];
    for (const file of await refine(
      nodeId,
      Object.keys(patches).map((path) => ({ kind: "file", path, reason })),
    )) {
      const own = [patches[file.path] ?? []].flat();
      const nodes =
        own.length > 1
          ? await refine(
              file.id,
              own.map(() => ({ kind: "hunk", reason })),
            )
          : [file];
      drafts.push(...nodes.map(({ id }, nth) => ({ nodeId: id, patch: own[nth] ?? "" })));
    }
    await change((task) => plan.setPatches(task, { patches: drafts }, { source }));
    return drafts.map((draft) => draft.nodeId);
  }

  return {
    ...repo,
    env,
    runs,
    planPatches,
    workbench: createWorkbench({ root, server, source, env, run: runProcess }),
    read: (path: string) => readFileSync(join(root, path), "utf8"),
  };
}
