import { isGromitError, type Warn } from "@gromit/errors";
import { type Fact, hashOf } from "@gromit/fact";
import type { Inferrer, Question, ReadText } from "@gromit/infer";
import type { Session } from "../derive/context.js";
import type { Belief } from "../review/beliefs.js";
import { INFERRED } from "./stored.js";

export interface Planned extends Omit<Question, "request"> {
  readonly request?: Question["request"];
  /** Of all that decides the answer. */
  readonly hash: string;
}

export interface Plan {
  readonly due: readonly Planned[];
  /** Modules whose last answer still holds. */
  readonly unchanged: readonly string[];
  /** Gives each file as it was first read. */
  readonly readText: ReadText;
}

export interface PlanOptions {
  readonly observed: readonly Fact[];
  readonly beliefs: readonly Belief[];
  readonly force?: boolean;
  readonly warn?: Warn;
}

export const nameOfInferrer = ({ name }: Inferrer) => name ?? "inferrer";

/** Works out what must be asked. Nothing is sent. */
export async function planInference(
  session: Session,
  inferrer: Inferrer,
  { observed, beliefs, force, warn }: PlanOptions,
): Promise<Plan> {
  const { worktree, snapshot, signal } = session;
  const { definitionsOf } = await session.analysis();
  const readText = remembering(snapshot.readText);
  const given = [
    structuredClone(observed),
    { readText, files: snapshot.files, definitionsOf, signal, warn },
  ] as const;

  const questions: readonly Omit<Planned, "hash">[] = (await inferrer.plan?.(...given)) ?? [
    {
      module: ".",
      inputHashes: {
        "work tree": snapshot.fingerprint,
        "observed facts": hashOf(observed.map(({ id }) => id)),
      },
      ask: async () => ({ output: await inferrer.infer(...given) }),
    },
  ];
  const planned = questions.map((question) => ({
    ...question,
    hash: hashOf([inferrer.name, inferrer.version, question.inputHashes]),
  }));

  const { asked = [] } = (await worktree.parts.artifacts.read(worktree.cell, INFERRED)) ?? {};
  const isDue = ({ module, hash }: Planned) =>
    force ||
    // Without a version, nothing says that it is the same inferrer as last time.
    inferrer.version === undefined ||
    !asked.some((each) => each.module === module && each.hash === hash) ||
    beliefs.some(({ stored, verdict }) => stored.origin.module === module && verdict.status === "stale");
  return {
    due: planned.filter(isDue),
    unchanged: planned.filter((each) => !isDue(each)).map(({ module }) => module),
    readText,
  };
}

/** A pass takes minutes, and an edit during it mustn't waste the answers that were paid for. */
function remembering(readText: ReadText): ReadText {
  const texts = new Map<string, ReturnType<ReadText>>();
  return (path) => {
    const text =
      texts.get(path) ??
      readText(path).catch((error) =>
        isGromitError(error, "REPO_CHANGED") ? undefined : Promise.reject(error),
      );
    texts.set(path, text);
    return text;
  };
}
