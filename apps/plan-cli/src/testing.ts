// What the planner's tests share.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  CHECKOUT,
  createTestRepo,
  run,
  SHOP,
  startModelServer,
  startRpc,
  tempFolder,
  writeFiles,
} from "@gromit/testing";

export const PLAN = ["node", join(CHECKOUT, "apps/plan-cli/dist/bin.js")];
export const RETRY = "src/net/retry.js";
export const CAP = {
  label: "Cap the attempts",
  rationale: "Five is plenty",
  touchedPaths: ["src/net", "test"],
};
export const DEADLINE = { label: "Use a deadline", rationale: "Time matters more", touchedPaths: [RETRY] };

export const PATCHES = {
  import: '@@\n import { backoff } from "./backoff.js";\n+import { MOST } from "./limits.js";\n',
  loop: "@@\n-    } catch {\n+    } catch (error) {\n+      if (attempt === MOST) throw error;\n",
  limits: "--- /dev/null\n+++ b/src/net/limits.js\n@@\n+export const MOST = 4;\n",
  test: '@@\n test("retry resolves", () => retry(() => 1));\n+test("it gives up", () => retry(() => Promise.reject()).catch(() => {}));\n',
};

/** `answer` is given the operation, the plan's context, and the whole prompt. */
type Answer = (
  operation: string,
  context: { node: { path: string; reason: string } },
  prompt: string,
) => unknown;

export async function setUp({
  files = SHOP,
  answer,
}: {
  files?: Record<string, string>;
  answer?: Answer;
} = {}) {
  const repo = createTestRepo(files, { name: "shop" });
  repo.git("config", "user.name", "Test");
  repo.git("config", "user.email", "test@example.com");
  const env = { GROMIT_HOME: tempFolder(), XDG_RUNTIME_DIR: tempFolder() };
  const model = await startModelServer(async ({ body }) => {
    const [system, user] = JSON.parse(body).messages.map(({ content }: { content: string }) => content);
    const context = JSON.parse(/^\{"taskId".*/m.exec(user)?.[0] ?? "");
    const said = await answer?.(/The step is ([\w-]+)/.exec(system)?.[1] ?? "", context, user);
    return { text: typeof said === "string" ? said : JSON.stringify(said) };
  });
  if (answer) writeFiles(env.GROMIT_HOME, { "config.toml": `[plan]\nbackend = "other"\n${model.toml}` });

  const place = { cwd: repo.root, env };
  return {
    ...repo,
    place,
    model,
    read: (path: string) => readFileSync(join(repo.root, path), "utf8"),
    plan: (...args: string[]) => run([...PLAN, ...args], place),
    serve: () => startRpc([...PLAN, "serve"], place),

    /** Saves a plan with these patches, by path, and with no model. A path with none is left to do. */
    async planned(patches: Record<string, string | undefined>) {
      const { call, child } = this.serve();
      await call("task/start", { objective: "Make retries stop", taskId: "t" });
      const steps = {
        "domain/propose": { candidates: [{ ...CAP, touchedPaths: [] }] },
        "domain/challenge": { verdict: { kind: "accept" } },
        "node/select": { candidateId: "c1" },
        "node/refine": {
          children: Object.keys(patches).map((path) => ({ kind: "file", path, reason: "Change it" })),
        },
      };
      for (const [expectedRevision, [method, params]] of Object.entries(steps).entries())
        await call(method, { taskId: "t", nodeId: "root", expectedRevision, ...params });
      const { children } = (await call("tree/get", { taskId: "t" })) as {
        children: { id: string; path: string }[];
      };
      await call("patch/set", {
        taskId: "t",
        expectedRevision: 4,
        patches: children
          .map(({ id, path }) => ({ nodeId: id, patch: patches[path] }))
          .filter(({ patch }) => patch),
      });
      child.kill("SIGKILL");
    },
  };
}
