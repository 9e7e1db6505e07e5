import { isGromitError } from "@gromit/errors";
import type { Message, Reply } from "@gromit/models/contract";
import type { TaskKind } from "@gromit/router/contract";
import type { Outcome } from "../contract.js";
import { createExclusion } from "../tools/tool-context.js";
import { type CallContext, callTools } from "./call-tool.js";
import { compact } from "./compact.js";
import type { Conversation } from "./conversation.js";
import { type Driver, openDriver } from "./driver.js";
import { CUT_OFF, SYSTEM } from "./prompts.js";
import { type Proven, prove } from "./proof.js";
import { BYTES_PER_TOKEN, computeRoom, estimateSize, FIXED_TOKENS } from "./room.js";
import { createTally } from "./tally.js";

const MOST = { packet: 8000, resultLength: 30_000, proofs: 3, stopHooks: 3 };
const MIN_PACKET = 400;

export interface Assignment {
  readonly prompt: string;
  readonly kind: TaskKind;
  readonly maxTurns: number;
  /** The files that the proof is for, which it empties by passing. A sub-agent leaves that to its parent. */
  readonly unproven?: Set<string>;
  /** What the user is still waiting for, if that isn't the prompt. */
  readonly goal?: string;
  readonly signal?: AbortSignal;
}

/** One prompt's work: packet, turns of calls, proof. */
export class Task {
  readonly #conversation: Conversation;
  readonly #assignment: Assignment;
  readonly #driver: Driver;
  readonly #tally = createTally();
  #text = "";
  #lastProof?: Proven;
  /** Files whose proof couldn't be run. A later proof of this task is for them too, so that its pass covers all. */
  readonly #unverifiedFiles = new Set<string>();
  #objections = { proofs: 0, stopHooks: 0, changesAtProof: -1 };
  #changes = 0;
  /** What the provider last counted, and for how many messages. */
  #counted = { tokens: 0, messages: 0 };

  private constructor(conversation: Conversation, assignment: Assignment, driver: Driver) {
    this.#conversation = conversation;
    this.#assignment = assignment;
    this.#driver = driver;
  }

  static async open(conversation: Conversation, assignment: Assignment): Promise<Task> {
    const tokens = () => FIXED_TOKENS + estimateSize([conversation.messages, assignment.prompt]);
    const { router } = conversation.shared;
    return new Task(
      conversation,
      assignment,
      await openDriver(router, { kind: assignment.kind, tokens, emit: conversation.emit }),
    );
  }

  async run(): Promise<Pick<Outcome, "text" | "stop" | "proof" | "unverified">> {
    const { signal } = this.#assignment;
    const stop = await this.#work().catch((error) =>
      signal?.aborted ? ("interrupted" as const) : Promise.reject(error),
    );
    if (stop !== "interrupted") await this.reward(stop === "max_turns" ? 0 : this.#tally.value());
    return { text: this.#text, stop, ...this.#describeProof() };
  }

  #describeProof(): Pick<Outcome, "proof" | "unverified"> {
    const { result = null, unverified = null } = this.#lastProof ?? {};
    const isDue = (this.#assignment.unproven?.size ?? 0) > 0 && result !== "failed";
    return isDue ? { proof: "not_run", unverified: "stopped" } : { proof: result, unverified };
  }

  async reward(value: number | undefined): Promise<void> {
    const { router, mayScore } = this.#conversation.shared;
    if (value === undefined || !mayScore()) return;
    for (const part of this.#driver.shares())
      await router.reward({ ...part, kind: this.#driver.kind, value });
  }

  async #work(): Promise<Outcome["stop"]> {
    await this.#add({ role: "user", text: await this.#opening() });
    for (let turn = 0; turn < this.#assignment.maxTurns; turn++) {
      const { message, text, calls, finish } = await this.#reply();
      this.#text = text || this.#text;
      await this.#add(message);
      if (finish === "length") await this.#add({ role: "user", text: CUT_OFF });
      else if (calls.length > 0) {
        const results = await callTools(calls, this.#callContext());
        this.#changes += calls.filter(
          ({ name }) => !this.#conversation.tools.find((tool) => tool.name === name)?.isReadOnly,
        ).length;
        await this.#add(
          ...calls.map(
            ({ id }, at): Message => ({
              role: "tool",
              id,
              text: results[at]?.text ?? "",
              failed: results[at]?.failed,
            }),
          ),
        );
        this.#assignment.signal?.throwIfAborted();
      } else {
        const objection = (await this.#proofObjection()) ?? (await this.#hookObjection());
        if (!objection) return "done";
        await this.#add({ role: "user", text: objection });
      }
    }
    return "max_turns";
  }

  async #add(...messages: Message[]): Promise<void> {
    this.#conversation.messages.push(...messages);
    await this.#conversation.save();
  }

  async #opening(): Promise<string> {
    const { shared, toolContext, emit, messages, knownRanges } = this.#conversation;
    const { prompt, signal } = this.#assignment;
    const budget = Math.max(MIN_PACKET, Math.min(MOST.packet, computeRoom("packet", this.#driver)));
    const packet = await shared.memory.brief(prompt, {
      budget,
      seen: await knownRanges(),
      exclude: createExclusion(shared),
      signal,
    });
    const files = packet.files.filter(({ ranges }) => ranges.length > 0).map(({ path }) => path);
    // A follow-up such as "yes, go on" matches nothing new.
    if (files.length === 0 && messages.length > 0) return prompt;
    emit({ type: "packet", tokens: packet.token_count, files });
    // The prompt stands above it, and uncut.
    const sections = packet.sections.filter(({ name }) => name !== "task");
    const text = shared.renderPacket({ ...packet, sections });
    await toolContext.notePacket(packet, text);
    return `${prompt}\n\n${text}`;
  }

  async #reply(): Promise<Reply> {
    const { messages, tools, emit, shared } = this.#conversation;
    const { signal } = this.#assignment;
    const extra = estimateSize(
      shared.tools?.map(({ description, input }) => [description, "safeParse" in input ? "" : input]) ?? [],
    );
    const counted =
      this.#counted.tokens - FIXED_TOKENS + estimateSize(messages.slice(this.#counted.messages));
    if (Math.max(counted, estimateSize(messages) + extra) > computeRoom("compactAt", this.#driver))
      await this.#compact();

    const onText = (delta: string) => emit({ type: "text", delta });
    const generate = () => this.#driver.generate({ system: SYSTEM, messages, tools, onText, signal });
    const reply = await generate().catch(async (error) => {
      if (!isGromitError(error, "MODEL_CONTEXT_EXCEEDED") || !(await this.#compact())) throw error;
      emit({ type: "retry", reason: error.message });
      return generate();
    });
    this.#counted = { tokens: reply.usage.input, messages: messages.length };
    shared.spend(reply.usage);
    emit({ type: "message", text: reply.text, usage: reply.usage });
    return reply;
  }

  async #compact(): Promise<boolean> {
    const { prompt, goal = prompt, unproven, signal } = this.#assignment;
    const isCompacted = await compact(this.#conversation, this.#driver, { goal, unproven, signal });
    if (isCompacted) this.#counted = { tokens: 0, messages: 0 };
    return isCompacted;
  }

  #callContext(): CallContext {
    const { shared, toolContext, tools, ruleDelivery, emit } = this.#conversation;
    const maxLength = Math.min(MOST.resultLength, computeRoom("result", this.#driver) * BYTES_PER_TOKEN);
    const { runHooks: hooks, askInTurn: ask, inTurn, watchFiles, edits } = shared;
    return {
      toolContext,
      tools,
      ruleDelivery,
      emit,
      hooks,
      ask,
      inTurn,
      watchFiles,
      edits,
      maxLength,
      tally: this.#tally,
      signal: this.#assignment.signal,
    };
  }

  async #proofObjection(): Promise<string | undefined> {
    const { unproven } = this.#assignment;
    // A model that has answered a failure with words alone has had its say.
    if (!unproven?.size || this.#objections.changesAtProof === this.#changes) return undefined;
    this.#objections.changesAtProof = this.#changes;
    this.#lastProof = await prove([...this.#unverifiedFiles, ...unproven], this.#callContext());
    const { result, report } = this.#lastProof;
    if (result === "not_run") for (const path of unproven) this.#unverifiedFiles.add(path);
    else this.#tally.proof(result === "passed");
    // What couldn't be run now would only be asked about again after every later prompt.
    if (result !== "failed") unproven.clear();
    await this.#conversation.save();
    return ++this.#objections.proofs < MOST.proofs ? report : undefined;
  }

  async #hookObjection(): Promise<string | undefined> {
    const { unproven, signal } = this.#assignment;
    if (!unproven || this.#objections.stopHooks++ === MOST.stopHooks) return undefined;
    return (await this.#conversation.shared.runHooks("stop", { text: this.#text }, signal)).denial;
  }
}
