import { expect, it } from "vitest";
import { CAP, DEADLINE, PATCHES, RETRY, setUp } from "../testing.js";

const LIMITS = "src/net/limits.js";

it("drafts a plan for a script, revises it, and says by its exit code how that went", async () => {
  const answers = {
    "generate-domain": ["Let me think.", [CAP, DEADLINE]],
    "challenge-domain": [{ kind: "accept" }],
    "refine-node": [[RETRY, LIMITS].map((path) => ({ kind: "file", path, reason: "Stop" }))],
    "revise-plan": [{ changes: [], note: "There is no logger." }],
  };
  const patches = { [RETRY]: PATCHES.import + PATCHES.loop, [LIMITS]: PATCHES.limits };
  const { plan, git } = await setUp({
    answer: (operation, { nodes }) =>
      nodes?.map(({ nodeId, path }) => ({ nodeId, patch: patches[path] })) ??
      answers[operation].shift() ??
      "No.",
  });

  const drafted = await plan("Make retries stop", "--yes", "--json");
  expect([drafted.code, git("status", "--porcelain")]).toEqual([0, ""]);
  expect(JSON.parse(drafted.stdout)).toMatchObject({
    outcome: "complete",
    files: [RETRY, LIMITS].map((path) => ({ path, state: "ready" })),
    error: null,
  });

  expect(await plan("--open", "--yes", "Log each failure")).toMatchObject({
    code: 3,
    stdout: expect.stringMatching(/Open requests:\n {2}"Log each failure".*There is no logger/),
  });
  expect((await plan("list")).stdout).toMatch(/^p-\w+ +incomplete, 1 open request +Make retries stop\n$/);

  const failed = await plan("--open", "--yes", "--json");
  expect([failed.code, JSON.parse(failed.stdout)]).toMatchObject([
    1,
    {
      outcome: "failed",
      open_requests: [{ text: "Log each failure" }],
      error: { code: "MODEL_OUTPUT_INVALID" },
    },
  ]);
});
