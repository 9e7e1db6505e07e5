import { describeIssues, GromitError } from "@gromit/errors/internal";
import { type Fact, factFromDraft } from "@gromit/fact";
import { abbreviate, parseLooseJson } from "@gromit/text/internal";
import * as z from "zod";
import type { CheckedInference, CheckOptions } from "./contract.js";

const MAX_CLAIMS = 2000;
const MAX_CITATIONS = 50;

/** These are measured, and an agent acts on them unchecked, so no model may supply one. */
const OBSERVED_ONLY = ["command", "package", "module", "dependency", "directory", "language", "toolchain"];

const citation = z.object({
  path: z.string().transform((path) => path.replace(/^\.\//, "")),
  start_line: z
    .number()
    .nullish()
    .transform((line) => line ?? undefined),
  end_line: z
    .number()
    .nullish()
    .transform((line) => line ?? undefined),
});
const createListSchema = <T>(item: z.ZodType<T>) =>
  z
    .array(item)
    .max(MAX_CITATIONS)
    .nullish()
    .transform((list) => list ?? []);

/** One statement from a model. It must cite lines, observed facts, or both. */
export const claimSchema = z.object({
  kind: z.string().trim().toLowerCase(),
  /** What it is about. For a term, the term, and then `content` is its definition. */
  subject: z.string().trim().max(200).nullish(),
  content: z.string().trim(),
  evidence: createListSchema(citation),
  fact_ids: createListSchema(z.string()),
  data: z.record(z.string(), z.unknown()).optional(),
});

/**
 * Keeps the claims whose evidence exists. `output` is a list of claims, an object with one
 * under `facts`, or either as JSON text; anything else rejects with MODEL_OUTPUT_INVALID.
 */
export async function checkInference(output: unknown, options: CheckOptions): Promise<CheckedInference> {
  const facts = new Map<string, Fact>();
  const dropped: string[] = [];
  for (const claim of listClaims(output)) {
    const checked = await checkClaim(claim, options);
    if ("fact" in checked) facts.set(checked.fact.id, checked.fact);
    else dropped.push(abbreviate(checked.problem, 200));
  }
  return { facts: [...facts.values()], dropped };
}

async function checkClaim(input: unknown, options: CheckOptions) {
  const { observed, readText, source, redact = (text) => text } = options;
  const parsed = claimSchema.safeParse(input);
  if (!parsed.success) return { problem: describeIssues(parsed.error.issues) };
  const { kind, content, subject, evidence, fact_ids, data } = parsed.data;
  if (OBSERVED_ONLY.includes(kind)) return { problem: `a ${kind} can only be observed` };
  if (content === "") return { problem: "it says nothing" };

  const cited = fact_ids.map((id) => observed.find((fact) => fact.id === id));
  const unknown = fact_ids.find((_, at) => !cited[at]);
  if (unknown !== undefined) return { problem: `it cites the fact ${redact(unknown)}, which doesn't exist` };
  const said = saidBy({ kind, content: redact(content), subject: redact(subject ?? "") });
  const more = { ...data, ...said.data, ...(fact_ids.length > 0 && { based_on: [...new Set(fact_ids)] }) };
  const draft = {
    kind,
    source,
    content: said.content,
    // A fact's own lines say best when it goes stale, and which files it is about.
    evidence: evidence.length > 0 ? evidence : cited.flatMap((fact) => fact?.evidence ?? []),
    data: Object.keys(more).length > 0 ? more : undefined,
  };
  return factFromDraft(draft, { category: "inferred", timestamp: new Date().toISOString(), readText });
}

function saidBy({ kind, content, subject }: { kind: string; content: string; subject: string }) {
  if (!subject) return { content };
  if (kind !== "term") return { content, data: { subject } };
  return { content: `${subject}: ${content}`, data: { term: subject, definition: content } };
}

function listClaims(output: unknown): unknown[] {
  const list = z.array(z.unknown()).max(MAX_CLAIMS);
  const shape = z.union([list, z.object({ facts: list }).transform(({ facts }) => facts)]);
  const json = typeof output === "string" ? parseLooseJson(output) : output;
  const parsed = shape.safeParse(json);
  if (parsed.success) return parsed.data;
  const problem = json === undefined ? "JSON" : `a list of at most ${MAX_CLAIMS} facts`;
  throw new GromitError("MODEL_OUTPUT_INVALID", `The model's reply is not ${problem}.`, {
    remedy: "Try again, or use another model.",
  });
}
