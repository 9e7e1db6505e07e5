import { describeIssues, GromitError } from "@gromit/errors";
import { type Fact, factFromDraft } from "@gromit/fact";
import { abbreviate } from "@gromit/text";
import * as z from "zod";
import type { CheckedInference, CheckOptions } from "./contract.js";

const MAX_CLAIMS = 2000;

/** These are measured, and an agent acts on them unchecked, so no model may supply one. */
const OBSERVED_ONLY = ["command", "package", "module", "dependency", "directory", "language", "toolchain"];

/** One statement from a model. It must cite lines, observed facts, or both. */
export const claimSchema = z.object({
  kind: z.string(),
  content: z.string(),
  evidence: z.array(z.unknown()).default([]),
  fact_ids: z.array(z.string()).default([]),
  data: z.record(z.string(), z.unknown()).optional(),
});

/**
 * Keeps the claims whose evidence exists. `output` is a list of claims, an object with one
 * under `facts`, or either as JSON text; anything else rejects with MODEL_OUTPUT_INVALID.
 */
export async function checkInference(output: unknown, options: CheckOptions): Promise<CheckedInference> {
  const facts = new Map<string, Fact>();
  const dropped: string[] = [];
  for (const claim of claimsIn(output)) {
    const checked = await checkClaim(claim, options);
    if ("fact" in checked) facts.set(checked.fact.id, checked.fact);
    else dropped.push(abbreviate(checked.problem, 200));
  }
  return { facts: [...facts.values()], dropped };
}

async function checkClaim(input: unknown, { observed, readText, source }: CheckOptions) {
  const parsed = claimSchema.safeParse(input);
  if (!parsed.success) return { problem: describeIssues(parsed.error.issues) };
  const { fact_ids, evidence, ...claim } = parsed.data;
  if (OBSERVED_ONLY.includes(claim.kind.trim())) return { problem: `a ${claim.kind} can only be observed` };

  for (const id of fact_ids) {
    const cited = observed.find((fact) => fact.id === id);
    if (!cited) return { problem: `it cites the fact ${id}, which doesn't exist` };
    evidence.push(...cited.evidence);
  }
  const timestamp = new Date().toISOString();
  return factFromDraft({ ...claim, evidence, source }, { category: "inferred", timestamp, readText });
}

function claimsIn(output: unknown): unknown[] {
  const list = z.array(z.unknown()).max(MAX_CLAIMS);
  const shape = z.union([list, z.object({ facts: list }).transform(({ facts }) => facts)]);
  const parsed = shape.safeParse(typeof output === "string" ? parseJson(output) : output);
  if (parsed.success) return parsed.data;
  throw new GromitError(
    "MODEL_OUTPUT_INVALID",
    `The model didn't return a list of at most ${MAX_CLAIMS} facts.`,
    {
      remedy: "Try again, or use another model. Earlier facts are kept.",
    },
  );
}

/** Models often wrap JSON in a code block. */
function parseJson(text: string): unknown {
  try {
    return JSON.parse(/^```\w*\n([\s\S]*)\n```$/m.exec(text)?.[1] ?? text);
  } catch {
    return undefined;
  }
}
