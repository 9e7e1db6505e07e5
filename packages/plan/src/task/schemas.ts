import * as z from "zod";
import type { PlanTask } from "../contract.js";
import { findFlaw } from "./flaws.js";
import { LIMITS } from "./limits.js";

export const words = z.string().trim().min(1).max(LIMITS.text);
export const taskId = z.string().min(1).max(LIMITS.label);
const lod = z.enum(["architecture", "file", "hunk"]);
export const mode = z.enum(["change", "explain"]);

export const approachSchema = z.object({
  label: words.max(LIMITS.label),
  rationale: words,
  touchedPaths: z.array(z.string()).max(LIMITS.paths),
});

export const verdictSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("accept") }),
  z.object({ kind: z.literal("missing-candidate"), candidate: approachSchema }),
  z.object({ kind: z.literal("missing-path"), path: z.string(), candidateId: z.string().nullish() }),
]);

export const childSchema = z.object({
  kind: z.enum(["dir", "file", "hunk", "virtual"]),
  path: z.string().nullish(),
  lod: lod.optional(),
  reason: words,
  obligations: z.array(words).max(LIMITS.children).optional(),
});

export const changeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("amend"), nodeId: z.string(), instruction: words }),
  z.object({ kind: z.literal("add"), path: z.string(), instruction: words }),
  z.object({ kind: z.literal("drop"), nodeId: z.string() }),
]);

export const waiverSchema = z.object({ obligationId: z.string(), reason: words });

const id = z.string();
const count = z.int().min(0);
const strings = z.array(z.string());
const enclosure = z.object({
  block: z.string(),
  definition: z.string(),
  uniqueIn: z.enum(["file", "definition", "block", "context", "nothing"]),
});
const anchor = z.object({ own: z.string(), above: strings, below: strings, enclosure: enclosure.optional() });
const use = z.object({
  path: z.string(),
  line: count,
  lineCount: count,
  text: z.string(),
  name: z.string(),
  change: z.enum(["removed", "signature"]),
  certainty: z.enum(["resolved", "possible", "mention"]),
  brokenBy: id,
  mendedBy: id.optional(),
});
const byId = <Shape extends z.ZodRawShape>(shape: Shape) => z.record(id, z.object({ id, ...shape }));

/** Checks how the parts refer to each other, too. */
export const planTaskSchema: z.ZodType<PlanTask> = z
  .object({
    id: taskId,
    revision: count,
    objective: words,
    basisRevision: z.string(),
    mode,
    rootNodeId: id,
    nodes: byId({
      parentId: id.nullable(),
      kind: z.enum(["root", "dir", "file", "hunk", "virtual"]),
      path: z.string(),
      lod,
      reason: z.string(),
      status: z.enum(["unresolved", "domain", "collapsed", "refined", "incomplete", "ready", "stale"]),
      childIds: strings,
      candidateIds: strings,
      selectedCandidateId: id.optional(),
      challengesLeft: count.max(LIMITS.challenges),
      diffId: id.optional(),
      earlierDiffIds: strings.optional(),
    }),
    candidates: byId({
      nodeId: id,
      ...approachSchema.shape,
      status: z.enum(["open", "selected", "eliminated", "rejected"]),
      reason: z.string().optional(),
    }),
    constraints: byId({ nodeId: id, text: z.string(), source: z.enum(["user", "selection", "rule"]) }),
    obligations: byId({
      nodeId: id,
      description: z.string(),
      command: z.object({ run: z.string(), cwd: z.string() }).optional(),
      status: z.enum(["open", "drafted", "waived", "passed", "failed", "unverified"]),
      output: z.string().optional(),
      use: use.optional(),
      waiver: z.object({ reason: z.string(), by: z.enum(["user", "model"]) }).optional(),
      isUncheckedUses: z.literal(true).optional(),
    }),
    diffs: byId({
      nodeId: id,
      path: z.string(),
      action: z.enum(["create", "modify", "delete"]),
      to: z.string().optional(),
      patch: z.string(),
      edits: z.array(
        z.object({
          start: count,
          remove: count,
          insert: strings,
          anchor,
        }),
      ),
      basisHash: z.string().nullable(),
      ranges: z.array(z.tuple([count, count])),
      assumptions: strings,
      state: z.enum(["drafted", "applied", "committed"]),
      resultHash: z.string().nullable().optional(),
      results: z.array(z.object({ count, anchor })).optional(),
    }),
    requests: byId({
      nodeId: id,
      text: z.string(),
      status: z.enum(["open", "met", "withdrawn"]),
      waiting: z.array(z.object({ nodeId: id, instruction: z.string() })),
      note: z.string().optional(),
    }).optional(),
    lockedPaths: strings,
    allowedPaths: strings,
    nextId: count,
  })
  .superRefine((task, context) => {
    const message = findFlaw(task);
    if (message) context.addIssue({ code: "custom", message });
  });
