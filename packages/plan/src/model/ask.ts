import { isGromitError, withRemedy } from "@gromit/errors/internal";
import { cutText } from "@gromit/text/internal";
import type { ModelRuntime, Operation } from "../contract.js";
import { LIMITS } from "../task/limits.js";
import { type Answer, blame, readAnswer, readLookups } from "./answer.js";
import { buildModelContext, type Subject } from "./context.js";
import { OPERATIONS } from "./operations.js";

/** How much of an unusable reply is shown to the model that wrote it, in characters. */
const MAX_QUOTED = 4000;

export interface Question extends Subject {
  readonly runtime: ModelRuntime;
  /** What is looked up for the model before it asks. */
  readonly lookups?: readonly string[];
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
  const { runtime, step, host, lookups = [] } = question;
  const { temperature = "normal", lod = "file" } = step;
  const { source, budget = LIMITS.budget, signal } = host;
  const lookUp = async (wanted: readonly string[]) =>
    wanted.length > 0 ? ((await source?.lookUp?.({ lookups: wanted, budget, signal })) ?? "") : "";

  const context = await buildModelContext(question);
  let lookedUp = await lookUp(lookups);
  let lookupsLeft = source?.lookUp && "canLookUp" in OPERATIONS[operation] ? LIMITS.lookupRounds : 0;
  let retriesLeft: number = LIMITS.retries;
  let correction = {};
  while (true) {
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
      lookedUp += await lookUp(wanted);
      continue;
    }
    try {
      return await accept(readAnswer(operation, value));
    } catch (thrown) {
      const error = blame(operation, thrown);
      if (retriesLeft-- === 0 || !isModelFault(error)) throw error;
      correction = { unusableReply: quoteReply(value), problem: withRemedy(thrown) };
    }
  }
}

const isModelFault = (error: unknown) =>
  isGromitError(error, "MODEL_OUTPUT_INVALID", "APPROACH_REJECTED", "PATH_LOCKED", "PATH_OUT_OF_SCOPE");

const quoteReply = (value: unknown) =>
  cutText(typeof value === "string" ? value : (JSON.stringify(value) ?? ""), MAX_QUOTED);
