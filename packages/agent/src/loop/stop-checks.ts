import { isGromitError } from "@gromit/errors";
import { describeLeftover } from "@gromit/fact/internal/plain";
import { plural } from "@gromit/text/internal";
import type { Outcome } from "../contract.js";
import { createBaseline } from "../proof/baseline.js";
import { type Proven, prove } from "../proof/prove.js";
import type { CallContext } from "./call-tool.js";
import type { Conversation } from "./conversation.js";
import { LEFTOVERS } from "./prompts.js";

const MOST = { proofs: 3, stopHooks: 3, leftovers: 30 };

export type StopChecks = ReturnType<typeof createStopChecks>;

/** What must be settled before one task is done: the proof, leftovers, and the `stop` hooks. */
export function createStopChecks({ shared, toolContext, emit, save }: Conversation, signal?: AbortSignal) {
  const { checkpoints, memory, permissions } = shared;
  const { proof } = shared.changedFiles;
  const { unproven } = proof;
  const baseline = createBaseline({ toolContext, checkpoints, unproven, emit, signal });
  const toldLeftovers = new Set<string>();
  /** Files whose proof couldn't be run. A later proof of this task is for them too, so that its pass covers all. */
  const unverifiedFiles = new Set<string>();
  const counts = { proofs: 0, stopHooks: 0 };
  let hasActed = true;
  let lastProof: Proven | undefined;

  /** A failure from before this task is no reason to run it again, until something changes. */
  const isProofDue = () => unproven.size > 0 && (!proof.hasFailed || lastProof !== undefined);

  async function checkLeftovers(): Promise<string | undefined> {
    const changed = new Set(checkpoints.listTurnPaths());
    if (changed.size === 0 || shared.isDeclined()) return undefined;
    const check = (base?: string) => memory.checkWork({ only: (path) => changed.has(path), base, signal });
    // The agent may have committed its work, or left for a history that doesn't hold that commit.
    const { leftovers } = await check(checkpoints.getTurnBase()).catch((error) =>
      isGromitError(error) ? check() : Promise.reject(error),
    );
    const untold = leftovers.filter(
      ({ path, name }) => !permissions.hides(path) && !toldLeftovers.has(`${path} ${name}`),
    );
    if (untold.length === 0) return undefined;

    for (const { path, name } of untold) toldLeftovers.add(`${path} ${name}`);
    emit({
      type: "notice",
      text: `Leftovers: ${plural(untold.length, "line")} with a name that was removed.`,
    });
    const more = untold.length - MOST.leftovers;
    const lines = untold.slice(0, MOST.leftovers).map(describeLeftover);
    return [LEFTOVERS, ...lines, ...(more > 0 ? [`- ${more} more, which grep finds`] : [])].join("\n");
  }

  async function checkProof(context: CallContext): Promise<string | undefined> {
    // A model that has answered a failure with words alone has had its say.
    if (!isProofDue() || !hasActed) return undefined;
    hasActed = false;
    const files = new Set([...unverifiedFiles, ...unproven]);
    const wasTold = lastProof?.unverified === "failed_before";
    lastProof = await prove([...files], context, baseline);

    const { result, unverified, report } = lastProof;
    if (result === "not_run") for (const path of unproven) unverifiedFiles.add(path);
    else context.tally.proof(result === "passed");
    if (result === "passed") checkpoints.markProven(files);
    proof.hasFailed = result === "failed";
    // What couldn't be run now would only be asked about again after every later prompt.
    if (!proof.hasFailed) unproven.clear();
    await save();
    const isRepeat = wasTold && unverified === "failed_before";
    return ++counts.proofs < MOST.proofs && !isRepeat ? report : undefined;
  }

  async function checkHooks(text: string): Promise<string | undefined> {
    if (counts.stopHooks++ >= MOST.stopHooks || shared.isDeclined()) return undefined;
    return (await shared.runHooks("stop", { text }, signal)).denial;
  }

  return {
    /** The model has made a call that could change what the proof shows. */
    noteAction(): void {
      hasActed = true;
    },

    /** What to tell a model that has stopped with these words, if it should go on. */
    async findObjection(text: string, context: CallContext): Promise<string | undefined> {
      const objections = [await checkProof(context), await checkLeftovers()].filter(Boolean);
      return objections.length > 0 ? objections.join("\n\n") : checkHooks(text);
    },

    describeProof(): Pick<Outcome, "proof" | "unverified"> {
      const { result = null, unverified = null } = lastProof ?? {};
      return isProofDue() && result !== "failed"
        ? { proof: "not_run", unverified: "stopped" }
        : { proof: result, unverified };
    },
  };
}
