import type { Artifact } from "@gromit/artifact";
import { type Fact, factSchema } from "@gromit/fact";
import * as z from "zod";

const count = z.int().min(0);

const lineage = z.object({
  /** One for each piece of evidence, with the hash that its whole file had. */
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

export type StoredFact = Fact & z.infer<typeof lineage>;

export interface Inferred {
  /** Also those that don't stand: their lines may come back, and a rejected one must be known to be kept out. */
  readonly facts: readonly StoredFact[];
  /** The question that was last answered for each module. */
  readonly asked: readonly { readonly module: string; readonly hash: string }[];
}

export const NOTHING_INFERRED: Inferred = { facts: [], asked: [] };

/** Not rebuildable: a model was paid for these, and wouldn't say the same again. */
export const INFERRED: Artifact<Inferred> = {
  name: "facts",
  folder: "inferred",
  version: 1,
  checksum: true,
  schema: z.object({
    facts: z.array(
      factSchema
        .and(lineage)
        .refine(({ category }) => category === "inferred", "only inferred facts belong here")
        .refine(({ anchors, evidence }) => anchors.length === evidence.length, "its evidence lacks anchors"),
    ),
    asked: z.array(z.object({ module: z.string(), hash: z.string() })),
  }),
};

const decision = z.object({
  fact_id: z.string(),
  decision: z.enum(["accepted", "rejected"]),
  decided_at: z.string(),
});

export type Decision = z.infer<typeof decision>;

export const DECISIONS: Artifact<{ decisions: Decision[] }> = {
  name: "decisions",
  folder: "inferred",
  version: 1,
  checksum: true,
  schema: z.object({ decisions: z.array(decision) }),
};
