import type { Model, ModelOptions, ModelRequest } from "./contract.js";
import { withRetries } from "./failures/retry.js";
import { choose } from "./providers/choose.js";
import { discover } from "./providers/discover.js";
import { readObject } from "./reply/read-object.js";
import { withoutRefusedImages } from "./request/refused-images.js";
import { toJsonSchema } from "./request/schema.js";
import { send } from "./send.js";

/** Sends nothing, except to ask a local server what it runs. A missing key is an error only once it is needed. */
export async function openModel(options: ModelOptions = {}): Promise<Model> {
  const target = await discover(choose(options));
  const sendOnce = withoutRefusedImages((request) => send(target, request));

  function generate(request: ModelRequest) {
    let hasSpoken = false;
    const onText = (text: string) => {
      hasSpoken ||= request.onText !== undefined;
      request.onText?.(text);
    };
    return withRetries(() => sendOnce({ ...request, onText }), {
      ...options,
      signal: request.signal,
      mayRepeat: () => !hasSpoken,
    });
  }

  return {
    id: target.id,
    provider: target.providerName,
    name: target.name,
    contextSize: target.contextSize,
    generate,
    generateObject: async (schema, prompt) =>
      readObject(await generate({ ...prompt, format: toJsonSchema(schema) }), schema, target),
  };
}
