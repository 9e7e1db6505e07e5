import { setTimeout as sleep } from "node:timers/promises";
import { type ErrorCode, GromitError, isGromitError } from "@gromit/errors";
import type { ModelRequest, Reply } from "@gromit/models/contract";
import type { Router, TaskKind } from "@gromit/router/contract";
import type { AgentEvent, ModelArm } from "../contract.js";
import { chooseWait, type ModelFailure, PASSING } from "./retry-wait.js";

/** These won't pass by themselves, but another model may do. */
const LASTING: readonly ErrorCode[] = [
  "MODEL_KEY_REFUSED",
  "MODEL_NOT_CONFIGURED",
  "MODEL_REQUEST_REFUSED",
  "MODEL_DECLINED",
];
/** The fixed prompt, a small packet and a reply. */
const MIN_CONTEXT = 4096;

interface Options {
  readonly kind: TaskKind;
  readonly retryForMs?: number;
  tokens(): number;
  emit(event: AgentEvent): void;
}

export type Driver = Awaited<ReturnType<typeof openDriver>>;

/** The model for one task. When that fails, another takes over with the same history. */
export async function openDriver(router: Router<ModelArm>, { kind, tokens, emit, retryForMs }: Options) {
  // A history that fits nowhere can still be compacted.
  const pick = async () =>
    (await router.pick({ kind, tokens: Math.max(MIN_CONTEXT, tokens()) })) ??
    router.pick({ kind, tokens: MIN_CONTEXT });
  const first = await pick();
  if (!first) {
    throw new GromitError("MODEL_UNAVAILABLE", "No model can take the task now.", {
      remedy: `One must call tools, have a context of ${MIN_CONTEXT} tokens or more, and not be cooling down after a failure.`,
    });
  }
  let arm = first;
  emit({ type: "model", id: arm.id, kind });
  const replies = new Map<string, number>();

  /** Turns to another model, or waits and adds that to `waits`, or throws. True if it has turned to another. */
  async function recover(error: ModelFailure, waits: number[], signal?: AbortSignal): Promise<boolean> {
    const problem = error.message.replace(/[.!]?$/, ".");
    router.coolDown(arm.id, error.retryAfterMs && Math.max(error.retryAfterMs, 1000));
    const next = await pick();
    if (next && next !== arm) {
      arm = next;
      emit({ type: "retry", reason: `${problem} Going on with ${arm.id}.` });
      emit({ type: "model", id: arm.id, kind });
      return true;
    }
    // With no other, it must stay open to the user's next try.
    router.coolDown(arm.id, 0);
    const waitMs = chooseWait(error, { waits, retryForMs });
    if (waitMs === undefined) throw error;
    waits.push(waitMs);
    emit({ type: "retry", reason: `${problem} Trying again in ${Math.ceil(waitMs / 1000)} s.` });
    await sleep(waitMs, undefined, { signal });
    return false;
  }

  return {
    kind,
    contextSize: () => arm.contextSize,
    /** Each model's part in the task so far. */
    shares() {
      const total = [...replies.values()].reduce((sum, count) => sum + count, 0);
      return [...replies].map(([id, count]) => ({ arm: id, share: count / total }));
    },

    async generate(request: ModelRequest): Promise<Reply> {
      const waits: number[] = [];
      for (let switches = 0; ; ) {
        try {
          const reply = await (await arm.open()).generate(request);
          replies.set(arm.id, (replies.get(arm.id) ?? 0) + 1);
          return reply;
        } catch (error) {
          request.signal?.throwIfAborted();
          // Slow failures could otherwise outlast each other's cool-downs for ever.
          if (!isGromitError(error, ...PASSING, ...LASTING) || switches === 20) throw error;
          if (await recover(error, waits, request.signal)) switches++;
        }
      }
    },
  };
}
