import { GromitError, isGromitError } from "@gromit/errors";
import type { Fact } from "@gromit/fact";
import { BYTES_PER_TOKEN } from "@gromit/text/internal";
import { checkInference } from "./check-inference.js";
import type { InferenceModel, InferOptions, Inferrer, Question, Request } from "./contract.js";
import { compose } from "./prompt/compose.js";
import { countBytes } from "./prompt/excerpt.js";
import { INSTRUCTIONS, PROMPT_VERSION } from "./prompt/instructions.js";
import { type Part, splitIntoParts } from "./prompt/modules.js";

/** The rest of the context is for the reply. */
const PROMPT_SHARE = 0.6;
/** However large the context, so that a module's cost is bounded. */
const MAX_PROMPT_BYTES = 36_000;
const MIN_PROMPT_BYTES = 400;

/** Asks a model about each module of source code. */
export function createModelInferrer({ model }: { model: InferenceModel }): Inferrer {
  const name = `${model.provider}/${model.name}`;
  const fitting = Math.floor(model.contextSize * PROMPT_SHARE * BYTES_PER_TOKEN) - countBytes(INSTRUCTIONS);
  const room = Math.min(MAX_PROMPT_BYTES, fitting);

  async function ask(part: Part, request: Request, options: InferOptions): ReturnType<Question["ask"]> {
    const { system, prompt, format } = request;
    try {
      const messages = [{ role: "user" as const, text: prompt }];
      const { text, finish, usage } = await model.generate({
        system,
        messages,
        format,
        signal: options.signal,
      });
      if (finish !== "length") return { output: text, usage };
      const remedy = "Use another model, or give this one a larger context.";
      const message = `The reply of ${name} reached its limit of tokens.`;
      throw Object.assign(new GromitError("MODEL_OUTPUT_INVALID", message, { remedy }), { usage });
    } catch (error) {
      const less = countBytes(prompt) >> 1;
      if (!isGromitError(error, "MODEL_CONTEXT_EXCEEDED") || less < MIN_PROMPT_BYTES) throw error;
      return ask(part, (await compose(part, less, options)).request, options);
    }
  }

  async function plan(observed: readonly Fact[], options: InferOptions = {}): Promise<Question[]> {
    if (room < MIN_PROMPT_BYTES) {
      throw new GromitError(
        "MODEL_CONTEXT_EXCEEDED",
        `A context of ${model.contextSize} tokens is too small.`,
        {
          remedy: "Give the model 4,096 tokens or more.",
        },
      );
    }
    const questions: Question[] = [];
    for (const part of splitIntoParts(observed, options.files)) {
      const composed = await compose(part, room, options);
      questions.push({ module: part.path, ...composed, ask: () => ask(part, composed.request, options) });
    }
    return questions;
  }

  return {
    name,
    version: PROMPT_VERSION,
    provider: model.provider,
    model: model.name,
    plan,
    async infer(observed, options = {}) {
      const { readText = async () => undefined, warn } = options;
      const facts: Fact[] = [];
      for (const question of await plan(observed, options)) {
        const checked = await checkInference((await question.ask()).output, {
          observed,
          readText,
          source: name,
        });
        for (const problem of checked.dropped)
          warn?.({ code: "FACT_DROPPED", message: `Dropped a fact from ${name}: ${problem}` });
        facts.push(...checked.facts);
      }
      return facts;
    },
  };
}
