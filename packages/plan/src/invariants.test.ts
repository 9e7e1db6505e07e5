import fc from "fast-check";
import { expect, it } from "vitest";
import * as plan from "./internal.js";

const PATHS = ["a", "a/x.js", "a/y.js", "b", "b/z.js"];
const APPROACHES = [..."pqrstu"].map((word) => ({
  label: word.repeat(2) + word,
  rationale: `${word}1 ${word}2`,
  touchedPaths: [],
}));
const pick = (list, n) => list[n % list.length];
const within = (path, folder) => folder === "." || `${path}/`.startsWith(`${folder}/`);

/** Each takes the task, a node and a number. `world` is what the test itself knows to be true. */
function operationsOn(world) {
  const host = { source: { read: async (path) => world.files[path]?.map((line) => `${line}\n`).join("") } };
  const candidate = (node, n) => pick(node.candidateIds, n) ?? "none";
  const child = (node, n) => {
    const path =
      node.kind === "file"
        ? node.path
        : pick(
            PATHS.filter((each) => within(each, node.path)),
            n,
          );
    return { kind: node.kind === "file" ? "hunk" : path.endsWith(".js") ? "file" : "dir", path, reason: "r" };
  };
  return {
    propose: (task, { id }, n) =>
      plan.proposeDomain(task, { nodeId: id, candidates: APPROACHES.slice(n % 6, (n % 6) + 1 + (n % 5)) }),
    accept: (task, { id }) => plan.challengeDomain(task, { nodeId: id, verdict: { kind: "accept" } }),
    challenge: (task, { id }, n) =>
      plan.challengeDomain(task, {
        nodeId: id,
        verdict: { kind: "missing-candidate", candidate: pick(APPROACHES, n) },
      }),
    select: (task, node, n) =>
      plan.selectCandidate(task, { nodeId: node.id, candidateId: candidate(node, n) }),
    refine: (task, node, n) =>
      plan.refineNode(task, { nodeId: node.id, children: [child(node, n), child(node, n >> 3)] }),
    add: (task, node, n) => plan.addNode(task, { nodeId: node.id, child: child(node, n) }),
    drop: (task, { id }) => plan.dropNode(task, { nodeId: id }),
    reopen: (task, { id }) => plan.reopenNode(task, { nodeId: id }),
    reject(task, node, n) {
      const next = plan.rejectCandidate(task, { nodeId: node.id, candidateId: candidate(node, n) });
      world.rejected.add(candidate(node, n));
      return next;
    },
    revive(task, _, n) {
      const candidateId = pick([...world.rejected], n) ?? "none";
      const next = plan.reviveCandidate(task, { candidateId });
      world.rejected.delete(candidateId);
      return next;
    },
    lock: (task, _, n) => plan.restrictPaths(task, { lockedPaths: n % 3 ? [] : [pick(PATHS, n)] }),
    async attach(task, { id, path }, n) {
      const line = pick(world.files[path] ?? ["none"], n);
      const next = await plan.attachPatch(task, { nodeId: id, patch: `@@\n-${line}\n+${line}!\n` }, host);
      expect(task.lockedPaths.some((locked) => within(path, locked))).toBe(false);
      world.targets.set(id, line);
      return next;
    },
    edit(task, { path }, n) {
      const lines = world.files[path] ?? [];
      lines.splice(n % 12, n % 2, `edit${world.edits++}`);
      return plan.refreshPatches(task, {}, host);
    },
  };
}

/** The step that takes a node forward, so that random runs get deep. */
function forward({ status, kind, challengesLeft }, n) {
  if (status === "domain") return challengesLeft > 0 ? "accept" : "select";
  if (kind === "hunk" || (kind === "file" && n % 2)) return status === "ready" ? "edit" : "attach";
  return kind === "root" && status === "unresolved" ? "propose" : "refine";
}

function checkInvariants(task, world) {
  expect(plan.planTaskSchema.parse(JSON.parse(JSON.stringify(task)))).toEqual(task);
  const rejected = Object.values(task.candidates).filter(({ status }) => status === "rejected");
  expect(new Set(rejected.map(({ id }) => id))).toEqual(world.rejected);
  const files = plan.listSubtree(task).filter(({ kind }) => kind === "file");
  expect(new Set(files.map(({ path }) => path)).size).toBe(files.length);

  for (const { id, status, childIds, path } of plan.listSubtree(task)) {
    const { candidates, diff, constraints } = plan.nodeDetail(task, id);
    const count = (...wanted) => candidates.filter((each) => wanted.includes(each.status)).length;
    expect(count("open", "selected", "eliminated")).toBeLessThanOrEqual(7);
    expect([count("open") > 0, count("selected") <= 1]).toEqual([status === "domain", true]);
    expect(constraints.filter((each) => each.nodeId === id)).toHaveLength(count("selected"));
    if (childIds.length > 0) {
      expect(status).toBe(
        childIds.every((child) => task.nodes[child].status === "ready") ? "ready" : "refined",
      );
    } else expect(diff !== undefined).toBe(status === "ready" || status === "stale");
    if (!diff) continue;
    const line = world.files[path].indexOf(world.targets.get(id)) + 1;
    expect([status, status === "ready" && diff.ranges]).toEqual(
      line ? ["ready", [[line, line]]] : ["stale", false],
    );
  }
}

it("holds its invariants through any sequence of steps", async () => {
  const seen = new Set();
  const step = fc.tuple(fc.nat(46), fc.noBias(fc.nat(999)), fc.noBias(fc.nat(999)));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.noBias(step), { minLength: 30, maxLength: 70, size: "max" }),
      async (steps) => {
        const lines = () => Array.from({ length: 12 }, (_, at) => `line${at}`);
        const files = Object.fromEntries(
          PATHS.filter((path) => path.endsWith(".js")).map((path) => [path, lines()]),
        );
        const world = { files, rejected: new Set(), targets: new Map(), edits: 0 };
        const operations = operationsOn(world);
        let task = plan.createPlanTask({ id: "t", objective: "o", basisRevision: "" });

        for (const [which, where, n] of steps) {
          const node = pick(plan.listSubtree(task), where);
          const name = Object.keys(operations)[which] ?? forward(node, n);
          const before = structuredClone(task);
          const next = await (async () => operations[name](task, node, n))().catch((error) => {
            if (!error.remedy) throw error;
            return task;
          });
          expect(task).toEqual(before);
          expect(next.revision).toBe(task.revision + Number(next !== task));
          if (next !== task) seen.add(name);
          task = next;
          checkInvariants(task, world);
          for (const { status } of plan.listSubtree(task)) seen.add(status);
        }
      },
    ),
    { seed: 7, numRuns: 80 },
  );
  // Every step took effect at some time, and every status was reached.
  expect(seen.size).toBe(Object.keys(operationsOn({})).length + 6);
});
