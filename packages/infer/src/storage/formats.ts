// The stored formats. They are loaded late, so that a project with nothing inferred loads no schema.
import { factSchema } from "@gromit/fact";
import * as z from "zod";
import type { Decision, StoredInference } from "../contract.js";

const count = z.int().min(0);

const lineage = z.object({
  anchors: z.array(z.object({ file_hash: z.string(), length: count, copies: count, which: count })),
  origin: z.object({
    inferrer: z.string(),
    provider: z.string().optional(),
    model: z.string().optional(),
    prompt_version: z.string(),
    module: z.string(),
    git_sha: z.string().nullable(),
    input_hashes: z.record(z.string(), z.string()),
  }),
});

const storedFact = factSchema
  .and(lineage)
  .refine(({ category }) => category === "inferred", "only inferred facts belong here")
  .refine(({ anchors, evidence }) => anchors.length === evidence.length, "its evidence lacks anchors");

const decision = z.object({
  fact_id: z.string(),
  decision: z.enum(["accepted", "rejected"]),
  decided_at: z.string(),
});

interface StoredFormat<Value> {
  readonly version: number;
  readonly schema: z.ZodType<Value>;
}

export const INFERENCE_FORMAT: StoredFormat<StoredInference> = {
  version: 1,
  schema: z.object({
    facts: z.array(storedFact),
    asked: z.array(z.object({ module: z.string(), hash: z.string() })),
  }),
};

export const DECISIONS_FORMAT: StoredFormat<{ readonly decisions: readonly Decision[] }> = {
  version: 1,
  schema: z.object({ decisions: z.array(decision) }),
};
