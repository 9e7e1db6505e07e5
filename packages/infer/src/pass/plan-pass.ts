import { isGromitError } from "@gromit/errors";
import { shortHash } from "@gromit/fact/internal/plain";
import type { Inferrer, PassOptions, Question, ReadText } from "../contract.js";

export interface PlannedQuestion extends Omit<Question, "request"> {
  /** Absent for an inferrer that has no `plan`. */
  readonly request?: Question["request"];
  /** Of all that decides the answer. */
  readonly hash: string;
}

export interface PassPlan {
  readonly due: readonly PlannedQuestion[];
  /** Modules whose last answer still holds. */
  readonly unchanged: readonly string[];
  /** Gives each file as it was first read. */
  readonly readText: ReadText;
}

export const getInferrerName = ({ name }: Inferrer) => name ?? "inferrer";

/** Works out what must be asked. Nothing is sent. */
export async function planPass(options: PassOptions): Promise<PassPlan> {
  const { inferrer, store, tree, reviewed, force } = options;
  const readText = cacheReads(tree.readText);
  const questions = (await listQuestions(options, readText)).map((question) => ({
    ...question,
    hash: shortHash([inferrer.name, inferrer.version, question.inputHashes]),
  }));

  const { asked } = await store.readInference();
  const isDue = ({ module, hash }: PlannedQuestion) =>
    force ||
    // Without a version, nothing says that it is the same inferrer as last time.
    inferrer.version === undefined ||
    !asked.some((each) => each.module === module && each.hash === hash) ||
    reviewed.some(({ stored, verdict }) => stored.origin.module === module && verdict.status === "stale");
  return {
    due: questions.filter(isDue),
    unchanged: questions.filter((each) => !isDue(each)).map(({ module }) => module),
    readText,
  };
}

async function listQuestions(
  { inferrer, tree, observed, definitionsOf, signal, warn }: PassOptions,
  readText: ReadText,
): Promise<readonly Omit<PlannedQuestion, "hash">[]> {
  // An inferrer is someone else's code, and may change what it is given.
  const facts = structuredClone(observed);
  const context = { readText, files: tree.files, definitionsOf, signal, warn };
  const questions = await inferrer.plan?.(facts, context);
  if (questions) return questions;

  const inputHashes = {
    "work tree": tree.fingerprint,
    "observed facts": shortHash(observed.map(({ id }) => id)),
  };
  return [{ module: ".", inputHashes, ask: async () => ({ output: await inferrer.infer(facts, context) }) }];
}

/** A pass takes minutes, and an edit during it mustn't waste the answers that were paid for. */
function cacheReads(readText: ReadText): ReadText {
  const texts = new Map<string, ReturnType<ReadText>>();
  const ignoreEdit = (error: unknown) =>
    isGromitError(error, "REPO_CHANGED") ? undefined : Promise.reject(error);
  return (path) => {
    const text = texts.get(path) ?? readText(path).catch(ignoreEdit);
    texts.set(path, text);
    return text;
  };
}
