import { expect, it } from "vitest";
import * as plan from "./internal.js";
import { planFile } from "./testing.js";

const CAP = {
  label: "Cap the retries",
  rationale: "Stop looping after five attempts",
  touchedPaths: ["src/retry.js"],
};
const DEADLINE = {
  label: "Use a deadline",
  rationale: "Give up after a minute",
  touchedPaths: ["src/retry.js"],
};
const LINES = [..."abcdefghijkl"].map((letter) => `${letter}\n`).join("");
const root = { nodeId: "root" };
const start = () => plan.createPlanTask({ id: "t", objective: "Retries must stop", basisRevision: "abc" });
const file = (path, more) => ({ kind: "file", path, reason: "Change it", ...more });
const refusal = (code) => expect.objectContaining({ code });

function scripted(...values) {
  const calls = [];
  return { calls, call: async (request) => ({ value: values[calls.push(request) - 1] }) };
}

function chosen(task = start()) {
  const proposed = plan.proposeDomain(task, { ...root, candidates: [CAP, DEADLINE] });
  const accepted = plan.challengeDomain(proposed, { ...root, verdict: { kind: "accept" } });
  return plan.selectCandidate(accepted, { ...root, candidateId: accepted.nodes.root.candidateIds[0] });
}

/** One file with a hunk for `c` and another for `e`, each of which is in the other's context. */
async function withHunks(text = LINES) {
  const files = { f: text };
  const host = { source: { read: async (path) => files[path] } };
  let task = await plan.refineNode(chosen(), { ...root, children: [file("f")] });
  const hunk = { kind: "hunk", reason: "Shout" };
  task = await plan.refineNode(task, { nodeId: task.nodes.root.childIds[0], children: [hunk, hunk] });
  const ids = plan.planTree(task).children[0].childIds;
  const patches = ["@@\n b\n-c\n+C\n d\n", "@@\n d\n-e\n+E\n+EE\n f\n"].map((patch, at) => ({
    nodeId: ids[at],
    patch,
  }));
  task = await plan.setPatches(task, { patches }, host);
  return { task, files, host, ids, statuses: (each) => plan.listSubtree(each).map(({ status }) => status) };
}

it("creates, crystallizes, selects, refines and drafts, in that order", async () => {
  const runtime = scripted(
    { candidates: [CAP] },
    { kind: "missing-candidate", candidate: DEADLINE },
    '```json\n{"verdict": {"kind": "missing-path", "path": "./test/"}}\n```',
    { children: [file("src/retry.js", { obligations: ["It throws"] })] },
    "@@\n a\n-b\n+B\nAssumption: five is enough",
  );
  const source = {
    read: async () => LINES,
    packet: async ({ paths, budget }) => `${paths} in ${budget}`,
    rulesFor: async (path) => [`Keep ${path} small`],
    proofFor: async () => [{ run: "npm test", cwd: "." }],
  };
  const first = start();
  let task = await plan.crystallizeNode(
    runtime,
    first,
    { taskId: "t", ...root, temperature: "high" },
    { source },
  );
  const [cap, deadline] = task.nodes.root.candidateIds;
  task = plan.selectCandidate(task, { taskId: "t", expectedRevision: 1, ...root, candidateId: cap });
  expect(task.candidates[deadline]).toMatchObject({
    status: "eliminated",
    reason: expect.stringContaining(CAP.label),
  });
  task = await plan.refineWithModel(runtime, task, root, { source });
  const [{ id: nodeId }] = plan.planTree(task).children;
  task = await plan.draftPatch(runtime, task, { nodeId }, { source, budget: 900 });

  expect(first).toEqual(start());
  expect(plan.planTree(task)).toMatchObject({
    status: "ready",
    children: [{ path: "src/retry.js", status: "ready" }],
  });
  expect(plan.nodeDetail(task, nodeId).diff.assumptions).toEqual(["five is enough"]);
  expect(runtime.calls[0]).toMatchObject({ operation: "generate-domain", temperature: "high", lod: "file" });
  expect(runtime.calls.at(-1).context).toMatchObject({
    packet: "src/retry.js in 900",
    constraints: [
      expect.stringContaining(CAP.label),
      "It touches src/retry.js, test.",
      "Keep src/retry.js small",
    ],
    obligations: ["It throws", "Its tests pass: npm test"],
  });
});

it("allows no selection before a challenge, and no third challenge", () => {
  let task = plan.proposeDomain(start(), { ...root, candidates: Array(5).fill(CAP) });
  const challenge = () =>
    plan.challengeDomain(task, { ...root, verdict: { kind: "missing-candidate", candidate: CAP } });
  for (const _ of [1, 2]) {
    expect(() => plan.selectCandidate(task, { ...root, candidateId: "c1" })).toThrow(
      /still to be challenged/,
    );
    task = challenge();
  }
  expect(challenge).toThrow(/challenged enough/);
  expect(plan.selectCandidate(task, { ...root, candidateId: "c7" }).nodes.root.candidateIds).toHaveLength(7);
  expect(() => plan.proposeDomain(start(), { ...root, candidates: Array(6).fill(CAP) })).toThrow(/1 to 5/);
});

it("keeps a rejected approach out, however it is worded, until it is revived", async () => {
  const task = plan.reopenNode(
    plan.rejectCandidate(chosen(), { ...root, candidateId: "c1", reason: "Too blunt" }),
    root,
  );
  const reworded = {
    label: "Capped retrying",
    rationale: "The loop stops after five attempts",
    touchedPaths: ["./src/retry.js"],
  };
  const propose = (from, candidate) => plan.proposeDomain(from, { ...root, candidates: [candidate] });
  expect(() => propose(task, reworded)).toThrow(refusal("APPROACH_REJECTED"));
  expect(() => plan.selectCandidate(task, { ...root, candidateId: "c1" })).toThrow(/Too blunt/);
  expect(propose(task, { ...reworded, touchedPaths: ["src/pool.js"] }).revision).toBe(task.revision + 1);
  expect(
    propose(plan.reviveCandidate(task, { candidateId: "c1" }), reworded).nodes.root.candidateIds,
  ).toHaveLength(1);

  const again = { kind: "missing-candidate", candidate: reworded };
  const runtime = scripted({ candidates: [reworded, DEADLINE] }, again, again);
  const { candidates } = plan.nodeDetail(await plan.crystallizeNode(runtime, task, root), "root");
  expect(candidates.map(({ label, status }) => [label, status])).toEqual([
    [CAP.label, "rejected"],
    [DEADLINE.label, "open"],
  ]);
  expect(runtime.calls[0].context.rejections).toEqual([{ ...CAP, reason: "Too blunt" }]);
});

it.each([
  ["PATH_OUT_OF_SCOPE", [file("../x")]],
  ["PATH_OUT_OF_SCOPE", [file("src/.git/config")]],
  ["PATH_OUT_OF_SCOPE", [file("srcs/a.js")]],
  ["PATH_LOCKED", [file("src/DB/a.js")]],
  ["PLAN_NODE_INVALID", [file("src/a.js"), file("src/A.js")]],
  ["PLAN_NODE_INVALID", [file("src/\u00e9.js"), file("src/e\u0301.js")]],
  ["PLAN_NODE_INVALID", [{ kind: "hunk", path: "src/a.js", reason: "x" }]],
  ["PLAN_NODE_INVALID", []],
  ["PLAN_NODE_INVALID", Array.from({ length: 17 }, (_, at) => file(`src/${at}`))],
])("refuses children with %s: %#", async (code, children) => {
  const task = plan.restrictPaths(chosen(), { lockedPaths: ["src/db"], allowedPaths: ["src"] });
  await expect(plan.refineNode(task, { ...root, children })).rejects.toMatchObject({ code });
});

it.each(["prose", null, { children: [] }, { children: [file("a"), file("a")] }])(
  "blames the model for %j",
  async (value) => {
    await expect(plan.refineWithModel(scripted(value), chosen(), root)).rejects.toMatchObject({
      code: "MODEL_OUTPUT_INVALID",
    });
  },
);

it("asks again for an answer that is unusable or refused, and says what was wrong", async () => {
  const task = plan.restrictPaths(chosen(), { lockedPaths: ["db"] });
  const runtime = scripted("Sure!", [file("db/a.js")], [file("a.js")]);
  const refined = await plan.refineWithModel(runtime, task, root);
  expect([plan.planTree(refined).children[0].path, refined.revision]).toEqual(["a.js", task.revision + 1]);
  expect(runtime.calls.map(({ context }) => [context.unusableReply, context.problem])).toEqual([
    [undefined, undefined],
    ["Sure!", expect.stringContaining("expected object")],
    [expect.stringContaining("db/a.js"), expect.stringContaining("db/a.js is locked")],
  ]);
});

it("answers a model's lookups four times, and no more", async () => {
  const source = { lookUp: async ({ lookups }) => `${lookups};` };
  const answer = { children: [file("a.js")], lookups: ["refs a", "show b"] };
  const runtime = scripted(...Array(5).fill(answer));
  expect((await plan.refineWithModel(runtime, chosen(), root, { source })).nodes.root.status).toBe("refined");
  expect(runtime.calls.map(({ context }) => context.lookupsLeft)).toEqual([4, 3, 2, 1, undefined]);
  expect(runtime.calls[2].context.lookedUp).toBe("refs a,show b;refs a,show b;");
});

it("refuses a patch to another file, or to a sibling's lines, and repairs a bad draft", async () => {
  const { task, host, ids } = await withHunks();
  const attach = (patch) => plan.attachPatch(task, { nodeId: ids[0], patch }, host);
  await expect(attach("--- /dev/null\n+++ b/g\n@@\n+x\n")).rejects.toMatchObject({
    code: "PATH_OUT_OF_SCOPE",
  });
  await expect(attach("@@\n-e\n+x\n")).rejects.toThrow(`node ${ids[1]} changes`);

  const runtime = scripted("@@\n-nowhere\n+x\n", { patch: "@@\n-c\n+see\n" });
  const { patch, failure } = await plan
    .draftPatch(runtime, task, { nodeId: ids[0] }, host)
    .catch((error) => error);
  const repaired = await plan.repairPatch(runtime, task, { nodeId: ids[0], patch, failure }, host);
  expect(runtime.calls[1].context.failure).toContain('not in the file: "nowhere"');
  expect((await plan.changesToApply(repaired, {}, host))[0].after).toContain("b\nsee\nd\nE\nEE\nf\n");
});

it("extends a patch with hunks that repeat some of its lines, but not with one that changes them otherwise", async () => {
  const { task, host } = await planFile(LINES, LINES.replace("b\nc\n", "B\nC\n"));
  const [nodeId] = task.nodes.root.childIds;
  const extend = (patch) => plan.attachPatch(task, { nodeId, patch, isExtension: true }, host);
  const [{ after }] = await plan.changesToApply(await extend("@@\n-c\n-d\n+C\n+D\n@@\n-k\n"), {}, host);
  expect(after).toBe(LINES.replace("b\nc\nd\n", "B\nC\nD\n").replace("k\n", ""));
  await expect(extend("@@\n-c\n+see\n")).rejects.toThrow(/lines 2-3/);
});

it("drafts a batch whole or not at all", async () => {
  const { task, host, ids } = await withHunks();
  const patches = ["@@\n-a\n+1\n", "@@\n-l\n+2\n"].map((patch, at) => ({ nodeId: ids[at], patch }));
  const draft = (given) =>
    plan.draftPatches(scripted(...Array(3).fill({ patches: given })), task, { nodeIds: ids }, host);
  await expect(draft(patches.slice(1))).rejects.toThrow(/one patch for each/);
  expect(Object.values((await draft(patches)).diffs).map(({ ranges }) => ranges)).toEqual([
    [[1, 1]],
    [[12, 12]],
  ]);
});

it("stales only the hunk whose line changed, and rebases the one that moved", async () => {
  const { task, files, host, ids, statuses } = await withHunks();
  expect(await plan.refreshPatches(task, {}, host)).toBe(task);
  expect(statuses(plan.markStale(task, { path: "f", ranges: [[4, 5]] }))).toEqual([
    "refined",
    "refined",
    "ready",
    "stale",
  ]);

  files.f = `new\n${LINES.replace("c", "edited")}`;
  const drifted = await plan.refreshPatches(task, {}, host);
  expect(statuses(drifted)).toEqual(["refined", "refined", "stale", "ready"]);
  expect(plan.nodeDetail(drifted, ids[1]).diff).toMatchObject({
    ranges: [[6, 6]],
    patch: expect.stringContaining(" edited\n"),
  });
  await expect(plan.changesToApply(task, {}, host)).rejects.toThrow(/is stale/);

  files.f = LINES;
  expect(statuses(await plan.refreshPatches(drifted, {}, host))).toEqual(Array(4).fill("ready"));
});

it("doesn't move a hunk to another copy of its line", async () => {
  const { task, files, host, statuses } = await withHunks(`${LINES}a\nb\nc\nz\n`);
  files.f = files.f.replace("c", "edited");
  expect(statuses(await plan.refreshPatches(task, {}, host)).slice(2)).toEqual(["stale", "ready"]);
});

it("finds out from the files whether an apply took place, or was undone", async () => {
  const { task, files, host, ids } = await withHunks();
  const changes = await plan.changesToApply(task, { nodeId: ids[1] }, host);
  let next = plan.markApplying(task, { nodeId: ids[1], changes });
  for (const [text, state] of [
    [LINES, "drafted"],
    [changes[0].after, "applied"],
    [LINES, "drafted"],
  ]) {
    files.f = text;
    next = await plan.refreshPatches(next, {}, host);
    expect(Object.values(next.diffs).map((diff) => diff.state)).toEqual(["drafted", state]);
  }
});

it("routes a message to one reading, or offers several", async () => {
  const readings = [
    { intent: "develop", instruction: "Add a cap" },
    { intent: "explain", instruction: "Is there a cap?" },
  ];
  const route = (value) => plan.routeMessage(scripted(value), start(), { message: "cap?" });
  expect([await route(readings[0]), await route({ readings })]).toEqual([
    readings[0],
    { intent: "choose", readings },
  ]);
  expect(await plan.explainProject(scripted("There is none."), start(), { message: "cap?" })).toEqual({
    text: "There is none.",
  });
});
