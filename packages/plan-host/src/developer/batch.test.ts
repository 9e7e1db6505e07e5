import * as plan from "@gromit/plan/internal";
import { expect, it } from "vitest";
import { openDeveloper, TASK } from "../testing.js";

const PATCH = "@@\n-old\n+new\n";
const FILES = { a: "old\n", b: "old\n", c: "old\n", long: `old\n${"filler\n".repeat(3000)}` };

async function setUp(more) {
  const planner = await openDeveloper(FILES);
  await planner.server.call("task/start", { ...TASK, objective: "Renew" });
  Object.assign(planner.script, {
    "generate-domain": ["Best", "Other"].map((label) => ({ label, rationale: label, touchedPaths: [] })),
    "challenge-domain": { kind: "accept" },
    "refine-node": Object.keys(FILES).map((path) => ({ kind: "file", path, reason: "Renew" })),
    "draft-patch": PATCH,
    ...more,
  });
  const listDrafts = () =>
    planner.calls
      .filter(({ operation }) => /^draft|^repair/.test(operation))
      .map(({ context: { node, nodes = [node] } }) => nodes.map(({ path }) => path).join("+"));
  return { ...planner, listDrafts };
}

it("takes the first approach, drafts siblings in one call, and alone a long file and one that the call got wrong", async () => {
  const { developer, getTask, listDrafts } = await setUp({
    "draft-patches": ({ nodes }) =>
      nodes.map(({ nodeId, path }) => ({ nodeId, patch: path === "b" ? "@@\n-never\n" : PATCH })),
  });
  await developer.finish(TASK);
  const task = await getTask();
  expect(listDrafts()).toEqual(["a+b+c", "b", "long"]);
  expect([plan.findState(task), task.candidates[task.nodes.root.selectedCandidateId].label]).toEqual([
    "ready",
    "Best",
  ]);
});

it("drafts one by one for a model that can't do several, and goes on past a file that fails", async () => {
  const { developer, getTask, listDrafts } = await setUp({
    "draft-patches": "I can't.",
    "draft-patch": ({ node }) => (node.path === "a" ? "No." : PATCH),
    "repair-patch": "No.",
  });
  await expect(developer.finish(TASK)).rejects.toThrow(/no diff/);
  expect(listDrafts()).toEqual([...Array(3).fill("a+b+c"), "a", "a", "a", "b", "c", "long"]);
  expect(Object.values((await getTask()).diffs).map(({ path }) => path)).toEqual(["b", "c", "long"]);
});
