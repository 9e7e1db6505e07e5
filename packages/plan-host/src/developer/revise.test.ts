import { existsSync } from "node:fs";
import { join } from "node:path";
import * as plan from "@gromit/plan/internal";
import { summarizeTask } from "@gromit/plan-server/internal";
import { expect, it } from "vitest";
import { composePrompt } from "../backends/prompt.js";
import { openDeveloper, TASK } from "../testing.js";

const LINES = [..."abcdefghijklmnop"].map((letter) => `${letter}\n`).join("");
const replace = (from, to) => `@@\n-${from}\n+${to}\n`;
const amend = (nodeId, instruction = "Louder") => ({ kind: "amend", nodeId, instruction });
const listPatches = (task) =>
  Object.fromEntries(Object.values(task.diffs).map(({ path, patch }) => [path, patch]));

/** A plan that changes `c` to `C` in two files. */
async function setUp(patches = { one: replace("c", "C"), two: replace("c", "C") }) {
  const planner = await openDeveloper({ one: LINES, two: LINES });
  const ids = await planner.planPatches(patches);
  /** Has the first node amended, by this patch. */
  async function amendFirst(patch) {
    Object.assign(planner.script, { "revise-plan": [amend(ids[0])], "draft-patch": patch });
    await planner.developer.revise({ ...TASK, text: `Follow-up ${planner.calls.length}` });
  }
  return { ...planner, ids, amendFirst };
}

it("changes, adds and drops the nodes that a follow-up bears on, and keeps the other patches", async () => {
  const { developer, script, calls, getTask, ids } = await setUp({
    one: replace("c", "C"),
    two: replace("c", "C"),
    unwanted: "--- /dev/null\n+++ b/unwanted\n@@\n+x\n",
  });
  const before = listPatches(await getTask());
  Object.assign(script, {
    "revise-plan": [
      amend(ids[0]),
      { kind: "add", path: "new", instruction: "Say so" },
      { kind: "drop", nodeId: ids[2] },
    ],
    "repair-patch": replace("c", "CC"),
    "draft-patch": "@@\n+so\n",
  });
  await developer.revise({ ...TASK, text: "Shout, and say so" });

  const task = await getTask();
  expect(listPatches(task)).toEqual({
    one: expect.stringContaining("+CC"),
    two: before.two,
    new: expect.stringContaining("+so"),
  });
  expect(calls.map(({ operation }) => operation)).toEqual(["revise-plan", "repair-patch", "draft-patch"]);
  expect(calls[1].context).toMatchObject({
    failure: "The user asks: Louder",
    constraints: expect.arrayContaining(["Shout, and say so"]),
  });
  expect(Object.values(task.requests)).toMatchObject([{ status: "met" }]);
});

it("still shows a model the node's patch after its first try at revising it was unusable", async () => {
  const { developer, script, calls, ids } = await setUp();
  script["revise-plan"] = [amend(ids[0])];
  script["repair-patch"] = ({ presentPatch }) => (presentPatch ? replace("c", "CC") : "No.");
  await developer.revise({ ...TASK, text: "Shout" });
  expect(composePrompt(calls[2]).text).toMatch(/## presentPatch.*\+C\n.*## patch.*No\./s);
});

it("repairs a patch that is too long to write anew with further hunks", async () => {
  const long = "long\n".repeat(9000);
  const { developer, script, calls, workbench, read } = await setUp({
    one: `@@\n c\n${long.replaceAll("long", "+long")}`,
  });
  script["extend-patch"] = replace("m", "M");
  await developer.repair({ ...TASK, failure: "It is too quiet" });
  await workbench.apply(TASK);
  expect(calls[0].context.failure).toBe("It is too quiet");
  expect(read("one")).toBe(LINES.replace("m", "M").replace("c\n", `c\n${long}`));
});

it("leaves a request open while nothing has changed for it, until it is met or withdrawn", async () => {
  const { developer, script, getTask, mutate, ids } = await setUp();
  script["revise-plan"] = { changes: [], note: "No file does that" };
  await developer.revise({ ...TASK, text: "Fly" });
  expect(plan.listOpenRequests(await getTask())).toMatchObject([{ text: "Fly", note: "No file does that" }]);

  Object.assign(script, { "revise-plan": [amend(ids[0])], "repair-patch": replace("c", "C") });
  await developer.develop(TASK);
  const [request] = plan.listOpenRequests(await getTask());
  expect(request.waiting).toEqual([{ nodeId: ids[0], instruction: "Louder" }]);
  const listStatuses = (task) => plan.listSubtree(task).map(({ status }) => status);
  expect(listStatuses(await getTask())).toEqual(["incomplete", "incomplete", "ready"]);

  const task = await mutate("request/withdraw", { requestId: request.id });
  expect(listStatuses(task)).toEqual(["ready", "ready", "ready"]);
  expect([plan.countOpenWork(task).requests, JSON.stringify(task.constraints)]).toEqual([
    0,
    expect.not.stringMatching(/Fly|Louder/),
  ]);
});

it("keeps a request, and every patch, when the model's answers are unusable", async () => {
  const { developer, script, calls, getTask } = await setUp();
  const before = await getTask();
  script["revise-plan"] = [amend("n99")];
  await expect(developer.revise({ ...TASK, text: "Fly" })).rejects.toThrow(/no node "n99"/);
  const task = await getTask();
  expect([calls.length, task.diffs, plan.countOpenWork(task).requests]).toEqual([3, before.diffs, 1]);
});

it("keeps a request open when a node that it waits for is dropped, and hands it up on a reopening", async () => {
  const { mutate, ids } = await setUp();
  const [requestId] = Object.keys((await mutate("request/add", { text: "Shout" })).requests);
  await mutate("request/plan", { requestId, changes: ids.map((id) => amend(id)) });
  await mutate("node/drop", { nodeId: ids[1] });
  const task = await mutate("patch/attach", { nodeId: ids[0], patch: replace("c", "CC") });
  expect([task.requests[requestId].status, plan.isUnplanned(task, task.requests[requestId])]).toEqual([
    "open",
    true,
  ]);

  await mutate("request/plan", { requestId, changes: [amend(ids[0], "Quieter")] });
  expect((await mutate("node/reopen", { nodeId: "root" })).requests[requestId].waiting).toEqual([
    { nodeId: "root", instruction: "Quieter" },
  ]);
});

it.each([
  ["rewrites its line", replace("C", "CC"), "b\nCC\nd"],
  ["takes it out again", `${replace("C", "c")}${replace("m", "M")}`, "b\nc\nd"],
  ["changes another line", replace("m", "M"), "b\nC\nd"],
])(
  "commits an applied patch with a further one that %s, and no edit of the user's",
  async (_, patch, expected) => {
    const { workbench, amendFirst, calls, git, read, write, getTask } = await setUp();
    write({ one: `mine\n${LINES}` });
    await workbench.apply(TASK);
    await amendFirst(patch);
    expect(calls.at(-1).context).toMatchObject({ hasAppliedPatch: true, requestedChanges: ["Louder"] });
    expect(await workbench.apply(TASK)).toEqual(["one"]);
    await workbench.commit(TASK);

    expect(read("one")).toContain(expected);
    expect(`mine\n${git("show", "HEAD:one")}\n`).toBe(read("one"));
    expect(plan.findState(await getTask())).toBe("committed");
  },
);

it("revises a committed plan, through a rename, into a second commit", async () => {
  const rename = `diff --git a/one b/moved\nrename from one\nrename to moved\n--- a/one\n+++ b/moved\n${replace("c", "C")}`;
  const { workbench, amendFirst, git, root } = await setUp({ one: rename, two: replace("c", "C") });
  await workbench.apply(TASK);
  await amendFirst(replace("C", "CC"));
  await workbench.apply(TASK);
  await workbench.commit(TASK);
  await amendFirst(replace("CC", "CCC"));
  await workbench.apply(TASK);

  expect((await workbench.commit(TASK)).paths).toEqual(["moved"]);
  expect(git("log", "-2", "--format=%s")).toBe("Follow-up 2\nDo the plan");
  expect([git("show", "HEAD~:moved"), git("status", "--porcelain"), existsSync(join(root, "one"))]).toEqual([
    LINES.replace("c", "CC").trim(),
    "",
    false,
  ]);
});

it.each([false, true])(
  "joins two patches that were undone by hand. The second was applied: %s",
  async (isApplied) => {
    const { workbench, amendFirst, git, read } = await setUp();
    await workbench.apply(TASK);
    await amendFirst(`${replace("C", "CC")}${replace("m", "M")}`);
    if (isApplied) await workbench.apply(TASK);
    git("checkout", ".");
    expect(await workbench.apply(TASK)).toEqual(["one", "two"]);
    expect(read("one")).toBe(LINES.replace("c", "CC").replace("m", "M"));
  },
);

it("commits nothing if an earlier patch was taken out by hand", async () => {
  const { workbench, amendFirst, write, read } = await setUp();
  await workbench.apply(TASK);
  await amendFirst(replace("m", "M"));
  await workbench.apply(TASK);
  write({ one: read("one").replace("C", "c") });
  await expect(workbench.commit(TASK)).rejects.toThrow(/no longer there/);
});

it("drops no applied patch, but does drop a further one", async () => {
  const { workbench, amendFirst, mutate, ids } = await setUp();
  await workbench.apply(TASK);
  await amendFirst(replace("m", "M"));
  expect(plan.findState(await mutate("node/drop", { nodeId: ids[0] }))).toBe("applied");
  await expect(mutate("node/drop", { nodeId: ids[0] })).rejects.toThrow(/patch of one is applied/);
  await expect(mutate("node/drop", { nodeId: "root" })).rejects.toThrow(/root can't/);
});

it("adds to a full node only by grouping its files, which keep their patches", async () => {
  const { mutate, getTask } = await setUp();
  const { diffs } = await getTask();
  const child = (path) => ({ kind: "file", path, reason: "More" });
  for (let nth = 0; nth < 14; nth++) await mutate("node/add", { nodeId: "root", child: child(`f${nth}`) });
  await expect(mutate("node/add", { nodeId: "root", child: child("last") })).rejects.toThrow(/16 children/);
  await expect(mutate("node/add", { child: child("one") })).rejects.toThrow(/has the file one already/);
  const task = await mutate("node/add", { child: child("last") });
  expect([plan.planTree(task).children.map(({ kind }) => kind), task.diffs]).toEqual([
    ["virtual", "file"],
    diffs,
  ]);
});

it("knows a plan that was committed with git", async () => {
  const { workbench, git, getTask } = await setUp();
  const readState = async () => summarizeTask(await workbench.withManualCommits(await getTask()));
  await workbench.apply(TASK);
  git("commit", "one", "--message", "Half");
  expect(await readState()).toMatchObject({ state: "applied", committed: "some" });
  git("commit", "two", "--message", "The rest");
  expect(await readState()).toMatchObject({ state: "committed", committed: "all" });
});

it("commits a follow-up alone, after the patches before it were committed with git", async () => {
  const { workbench, amendFirst, git, getTask } = await setUp();
  await workbench.apply(TASK);
  await amendFirst(replace("C", "CC"));
  await workbench.apply(TASK);
  git("commit", "--all", "--message", "By hand");
  await amendFirst(replace("CC", "CCC"));
  await workbench.apply(TASK);

  expect((await workbench.commit(TASK)).paths).toEqual(["one"]);
  expect([git("log", "-1", "--format=%s"), git("status", "--porcelain")]).toEqual(["Follow-up 2", ""]);
  expect(plan.findState(await getTask())).toBe("committed");
});

it.each([
  ["a new file", { new: "@@\n+first\n" }, replace("first", "second"), "A\tnew"],
  ["a file that is then deleted", { one: replace("c", "C") }, "--- a/one\n+++ /dev/null\n", "D\tone"],
  ["one of two hunks", { one: [replace("c", "C"), replace("m", "M")] }, replace("C", "CC"), "M\tone"],
])("commits both patches of %s", async (_, patches, further, change) => {
  const { workbench, amendFirst, git } = await setUp(patches);
  await workbench.apply(TASK);
  await amendFirst(further);
  await workbench.apply(TASK);
  await workbench.commit(TASK);
  expect([git("show", "--name-status", "--format="), git("status", "--porcelain")]).toEqual([change, ""]);
});
