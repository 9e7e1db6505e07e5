import type { Artifact } from "@gromit/artifact";
import { isGromitError, messageOf, type Warn } from "@gromit/errors";
import { type Fact, factSchema, hashOf } from "@gromit/fact";
import { checkInference, type Inferrer, isSupported } from "@gromit/infer";
import { listSome, plural } from "@gromit/text";
import * as z from "zod";
import type { Session } from "../refresh/session.js";

export interface Inferred {
  readonly inferrer: string;
  readonly inferrer_version: string;
  readonly inputs_hash: string;
  readonly facts: readonly Fact[];
}

/** Not rebuildable: a model was paid for these, and wouldn't say the same again. */
const INFERRED: Artifact<Inferred> = {
  name: "facts",
  folder: "inferred",
  version: 1,
  schema: z.object({
    inferrer: z.string(),
    inferrer_version: z.string(),
    inputs_hash: z.string(),
    facts: z.array(
      factSchema.refine(({ category }) => category === "inferred", "only inferred facts belong here"),
    ),
  }),
};

/** The stored facts whose cited lines are unchanged. The others stay stored, in case the lines come back. */
export async function loadInferred({ worktree, snapshot }: Session): Promise<Inferred | undefined> {
  const stored = await worktree.parts.artifacts.read(worktree.cell, INFERRED);
  if (!stored) return undefined;
  const supported = await Promise.all(stored.facts.map((fact) => isSupported(fact, snapshot.readText)));
  return { ...stored, facts: stored.facts.filter((_, at) => supported[at]) };
}

/** Asks the inferrer, and stores what passes the checks. A failure is a warning, and keeps the earlier facts. */
export async function runInferrer(
  { worktree, snapshot, signal }: Session,
  inferrer: Inferrer,
  { observed, force, warn }: { observed: readonly Fact[]; force: boolean; warn: Warn },
): Promise<void> {
  const { parts, cell } = worktree;
  const { name = "inferrer", version } = inferrer;
  const inputs_hash = hashOf([name, version, snapshot.fingerprint, observed.map(({ id }) => id)]);
  const stored = await parts.artifacts.read(cell, INFERRED);
  // Without a version, nothing says that it is the same inferrer as last time.
  if (!force && version !== undefined && stored?.inputs_hash === inputs_hash) return;

  try {
    const { readText } = snapshot;
    const output = await inferrer.infer(structuredClone(observed), { readText, signal, warn });
    const { facts, dropped } = await checkInference(output, { observed, readText, source: name });
    if (dropped.length > 0) {
      warn({
        code: "FACT_DROPPED",
        message: `Dropped ${plural(dropped.length, "fact")} from ${name}: ${listSome(dropped, 3)}`,
      });
    }
    if (facts.length === 0 && dropped.length > 0) return;
    await parts.artifacts.update(cell, INFERRED, (old) => {
      const firstSeen = (fact: Fact) =>
        old?.facts.find(({ id }) => id === fact.id)?.timestamp ?? fact.timestamp;
      const dated = facts.map((fact) => ({ ...fact, timestamp: firstSeen(fact) }));
      return { inferrer: name, inferrer_version: version ?? "", inputs_hash, facts: dated };
    });
  } catch (error) {
    if (signal?.aborted || isGromitError(error, "CACHE_DAMAGED")) throw error;
    warn({
      code: "INFERENCE_FAILED",
      message: `Inference by ${name} failed, and earlier facts are kept: ${messageOf(error)}`,
    });
  }
}
