import { GromitError, type Warn } from "@gromit/errors";
import { type Inferrer, type PassOptions, previewPass, runPass } from "@gromit/infer";
import { redactSecrets } from "@gromit/repo/internal";
import type { InferencePreview, InferenceSummary, InspectOptions } from "../contract.js";
import type { Session } from "../derive/context.js";
import { loadKnowledge } from "../inspect/knowledge.js";
import { openTokenCounter } from "../queries/token-counter.js";
import { openInferenceStore } from "./store.js";

export async function runInference(
  session: Session,
  inferrer: Inferrer,
  options: Pick<InspectOptions, "force" | "onQuestion"> & { readonly warn: Warn },
): Promise<InferenceSummary> {
  return runPass({ ...(await wirePass(session, inferrer)), ...options, redact: redactSecrets });
}

export async function previewInference(
  session: Session,
  { force }: Pick<InspectOptions, "force">,
): Promise<InferencePreview> {
  const { parts } = session.worktree;
  const { inferrer } = parts;
  if (!inferrer?.plan) {
    throw new GromitError("MODEL_NOT_CONFIGURED", "There is no inferrer that can say what it would send.", {
      remedy: "Open the memory with an `inferrer` that has `plan`, such as that of `createModelInferrer`.",
    });
  }
  return previewPass({ ...(await wirePass(session, inferrer)), force }, openTokenCounter(parts));
}

async function wirePass(session: Session, inferrer: Inferrer): Promise<PassOptions> {
  const { worktree, snapshot, signal } = session;
  const { observed, reviewed } = await loadKnowledge(session);
  const { definitionsOf } = await session.analysis();
  return {
    inferrer,
    store: openInferenceStore(worktree),
    tree: snapshot,
    observed,
    reviewed,
    definitionsOf,
    signal,
  };
}
