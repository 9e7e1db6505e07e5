import { loadTokenCounter } from "@gromit/contextpkt";
import { GromitError } from "@gromit/errors";
import type { InferencePreview } from "../contract.js";
import type { Session } from "../derive/context.js";
import { loadKnowledge } from "../inspect/knowledge.js";
import { nameOfInferrer, planInference } from "./plan.js";

export async function previewInference(
  session: Session,
  { force }: { force?: boolean },
): Promise<InferencePreview> {
  const { inferrer, countTokens = await loadTokenCounter() } = session.worktree.parts;
  if (!inferrer?.plan) {
    throw new GromitError("MODEL_NOT_CONFIGURED", "There is no inferrer that can say what it would send.", {
      remedy: "Open the memory with an `inferrer` that has `plan`, such as that of `createModelInferrer`.",
    });
  }
  const { due, unchanged } = await planInference(session, inferrer, {
    ...(await loadKnowledge(session)),
    force,
  });
  const requests = due.flatMap(({ module, request }) => {
    if (!request) return [];
    const text = request.system + request.prompt + JSON.stringify(request.format);
    return { module, ...request, bytes: Buffer.byteLength(text), tokens: countTokens(text) };
  });
  return { inferrer: nameOfInferrer(inferrer), requests, unchanged };
}
