import { readFileSync } from "node:fs";
import { join } from "node:path";
import { openMemory } from "@gromit/memory";
import * as plan from "@gromit/plan/internal";
import { createPlanServer, type PlanServerOptions, type PlanStore } from "@gromit/plan-server";
import { runProcess } from "@gromit/process";
import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect } from "vitest";
import { createDeveloper } from "./developer/developer.js";
import { readExactly } from "./source/files.js";
import { createRepositorySource } from "./source/repository-source.js";
import { createWorkbench } from "./workbench/workbench.js";

export const TASK = { taskId: "t" };

/** Holds one task, and takes only what a store on disk could read back whole. */
function createCheckingStore(): PlanStore {
  let saved: plan.PlanTask | undefined;
  return {
    get: async () => saved,
    list: async () => (saved ? [saved] : []),
    async save(task) {
      saved = plan.planTaskSchema.parse(JSON.parse(JSON.stringify(task)));
      expect(saved).toEqual(task);
      return true;
    },
  };
}

/** A repository and a workbench for it. Git gets its author through `GIT_CONFIG_COUNT`, and from nowhere else. */
export function openWorkbench(files: Record<string, string>) {
  return wireWorkbench(createTestRepo(files));
}

/** Each answer is a function of the model's context, or a value. An operation with none is an error. */
type Script = Record<string, unknown>;

/** The same with a developer, whose model follows `script`. It has memory only if it is asked to, as that is slow. */
export async function openDeveloper(
  files: Record<string, string>,
  { withMemory = false, budget = 8000 } = {},
) {
  const repo = createTestRepo(files);
  const script: Script = {};
  const calls: plan.ModelCall[] = [];
  const runtime: plan.ModelRuntime = {
    async call(request) {
      const answer = script[request.operation];
      if (answer === undefined) throw new Error(`The script has no ${request.operation}.`);
      calls.push(request);
      return { value: typeof answer === "function" ? answer(request.context) : answer };
    },
  };
  const memory = withMemory ? await openMemory({ repo: repo.root, home: tempFolder() }) : undefined;
  const source = memory && createRepositorySource({ memory, run: runProcess, env: process.env });
  const wired = wireWorkbench(repo, { runtime, source, budget });
  return {
    ...wired,
    script,
    calls,
    developer: createDeveloper({ client: wired.server, source: wired.source, budget }),
    getTask: () => wired.server.call("task/get", TASK),
    async mutate(method: string, params: object = {}) {
      const { revision } = await wired.server.call("task/get", TASK);
      return wired.server.call(method, { ...TASK, expectedRevision: revision, ...params });
    },
  };
}

export function wireWorkbench(repo: ReturnType<typeof createTestRepo>, options: PlanServerOptions = {}) {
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
  const source: plan.RepositorySource = options.source ?? {
    read: (path) => readExactly(root, path),
    recordRun: async ({ run }, outcome) => void runs.push(`${run}: ${outcome}`),
  };
  const server = createPlanServer({ ...options, store: createCheckingStore(), source });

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
    server,
    source,
    planPatches,
    workbench: createWorkbench({ root, server, source, env, run: runProcess }),
    read: (path: string) => readFileSync(join(root, path), "utf8"),
  };
}
