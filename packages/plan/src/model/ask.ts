import { isGromitError, withRemedy } from "@gromit/errors/internal";
import { BYTES_PER_TOKEN, cutText } from "@gromit/text/internal";
import type { ModelRuntime, Operation } from "../contract.js";
import { LIMITS } from "../task/limits.js";
import { type Answer, blame, readAnswer, readLookups } from "./answer.js";
import { buildModelContext, listUseLookups, type Subject } from "./context.js";
import { OPERATIONS } from "./operations.js";
import { choosePromptSize, countFreeTokens } from "./prompt-size.js";

/** How much of an unusable reply is shown to the model that wrote it, in characters. */
const MAX_QUOTED = 4000;
/** In tokens. Less would hold little more than the words that say what was left out. */
const MIN_LOOKUP_BUDGET = 500;

export interface Question extends Subject {
  readonly runtime: ModelRuntime;
}

/**
 * Asks until `accept` takes the answer. The model may first have things looked up in memory. An answer that is
 * unusable, or that `accept` refuses, is asked for again, with what was wrong.
 */
export async function ask<Name extends Operation, Result>(
  operation: Name,
  question: Question,
  accept: (answer: Answer<Name>) => Result | Promise<Result>,
): Promise<Result> {
  const { runtime, task, step, host, isDrafting } = question;
  const { temperature = "normal", lod = "file" } = step;
  const { source, signal } = host;
  const size = await choosePromptSize(runtime, operation, host);
  const context = await buildModelContext(question, size);
  const quoteLength = Math.min(MAX_QUOTED, Math.floor(size.budget / 2));

  let lookedUp = "";
  /** It leaves room for a correction. */
  function getLookupBudget(): number {
    const free = countFreeTokens(size, { ...context, lookedUp }) - Math.ceil(quoteLength / BYTES_PER_TOKEN);
    return Math.min(size.budget, free);
  }
  async function lookUp(lookups: readonly string[]): Promise<void> {
    const budget = getLookupBudget();
    if (lookups.length > 0 && budget >= MIN_LOOKUP_BUDGET)
      lookedUp += (await source?.lookUp?.({ lookups, budget, signal })) ?? "";
  }

  if (isDrafting) await lookUp(listUseLookups(task, step.nodeId, size.budget));
  let lookupsLeft = source?.lookUp && "canLookUp" in OPERATIONS[operation] ? LIMITS.lookupRounds : 0;
  let retriesLeft: number = LIMITS.retries;
  let correction = {};
  while (true) {
    if (getLookupBudget() < MIN_LOOKUP_BUDGET) lookupsLeft = 0;
    const added = { ...correction, ...(lookedUp && { lookedUp }), ...(lookupsLeft > 0 && { lookupsLeft }) };
    const { value } = await runtime.call({
      operation,
      context: { ...context, ...added },
      temperature,
      lod,
      signal,
    });
    signal?.throwIfAborted();

    const wanted = readLookups(value);
    if (wanted.length > 0 && lookupsLeft > 0) {
      lookupsLeft--;
      await lookUp(wanted);
      continue;
    }
    try {
      return await accept(readAnswer(operation, value));
    } catch (thrown) {
      const error = blame(operation, thrown);
      if (retriesLeft-- === 0 || !isModelFault(error)) throw error;
      correction = { unusableReply: cutText(quoteReply(value), quoteLength), problem: withRemedy(thrown) };
    }
  }
}

const isModelFault = (error: unknown) =>
  isGromitError(error, "MODEL_OUTPUT_INVALID", "APPROACH_REJECTED", "PATH_LOCKED", "PATH_OUT_OF_SCOPE");

const quoteReply = (value: unknown) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));
