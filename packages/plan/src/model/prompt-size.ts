// Keeps a prompt within its model's context.

import { BYTES_PER_TOKEN } from "@gromit/text/internal";
import type { Host, ModelRuntime, Operation } from "../contract.js";
import { LIMITS } from "../task/limits.js";

/** Of the limit. The plan and the lookups need the rest. */
const BUDGET_SHARE = 0.4;
/** The step's instructions and schema, and the headings around the context's parts. */
const INSTRUCTION_TOKENS = 900;
/** Less is of no use. A model that can't take so much refuses the prompt, and says why. */
export const MIN_BUDGET = 1000;

/** In tokens. */
export interface PromptSize {
  /** Of the whole prompt. */
  readonly limit: number;
  /** The host's, or less for a small model. All that a model is shown grows with it. */
  readonly budget: number;
}

export async function choosePromptSize(
  runtime: ModelRuntime | undefined,
  operation: Operation,
  { budget = LIMITS.budget }: Host,
): Promise<PromptSize> {
  const limit = (await runtime?.getPromptLimit?.(operation)) ?? Number.POSITIVE_INFINITY;
  return { limit, budget: Math.min(budget, Math.max(MIN_BUDGET, Math.floor(limit * BUDGET_SHARE))) };
}

/** How many more tokens fit beside a context. */
export function countFreeTokens({ limit }: PromptSize, context: object): number {
  const bytes = new TextEncoder().encode(JSON.stringify(context)).length;
  return limit - INSTRUCTION_TOKENS - Math.ceil(bytes / BYTES_PER_TOKEN);
}
