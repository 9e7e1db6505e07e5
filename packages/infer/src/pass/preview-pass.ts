import type { InferencePreview, PassOptions } from "../contract.js";
import { getInferrerName, planPass } from "./plan-pass.js";

/** What `runPass` would send. Nothing is sent. */
export async function previewPass(
  options: PassOptions,
  countTokens: (text: string) => number,
): Promise<InferencePreview> {
  const { due, unchanged } = await planPass(options);
  const requests = due.flatMap(({ module, request }) => {
    if (!request) return [];
    const text = request.system + request.prompt + JSON.stringify(request.format);
    return { module, ...request, bytes: Buffer.byteLength(text), tokens: countTokens(text) };
  });
  return { inferrer: getInferrerName(options.inferrer), requests, unchanged };
}
