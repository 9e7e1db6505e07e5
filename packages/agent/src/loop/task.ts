import { isGromitError } from "@gromit/errors";
import type { Image, Message, Reply, ToolCall } from "@gromit/models/contract";
import type { TaskKind } from "@gromit/router/contract";
import { BYTES_PER_TOKEN } from "@gromit/text/internal";
import type { Outcome, SessionMessage } from "../contract.js";
import { type CallContext, callTools } from "./call-tool.js";
import { compact } from "./compact.js";
import type { Conversation } from "./conversation.js";
import { type Driver, openDriver } from "./driver.js";
import { buildOpening } from "./opening.js";
import { CUT_OFF, SYSTEM } from "./prompts.js";
import { computeRoom, estimateSize, FIXED_TOKENS, MAX_RESULT_LENGTH } from "./room.js";
import type { StopChecks } from "./stop-checks.js";
import { createTally } from "./tally.js";

const NO_USAGE = { input: 0, cached: 0, output: 0 };

export interface Assignment {
  readonly prompt: string;
  /** The prompt as the user typed it. */
  readonly typed?: string;
  /** Those that the user named. */
  readonly files?: readonly string[];
  readonly images?: readonly Image[];
  readonly kind: TaskKind;
  readonly maxTurns: number;
  /** A sub-agent leaves these to its parent. */
  readonly checks?: StopChecks;
  /** What the user is still waiting for, if that isn't the prompt. */
  readonly goal?: string;
  readonly signal?: AbortSignal;
}

/** One prompt's work: packet, turns of calls, checks. */
export class Task {
  readonly #conversation: Conversation;
  readonly #assignment: Assignment;
  readonly #driver: Driver;
  readonly #tally = createTally();
  #text = "";
  /** Of the reply that is arriving. */
  #partialText = "";
  /** What the provider last counted, and for how many messages. */
  #counted = { tokens: 0, messages: 0 };

  private constructor(conversation: Conversation, assignment: Assignment, driver: Driver) {
    this.#conversation = conversation;
    this.#assignment = assignment;
    this.#driver = driver;
  }

  static async open(conversation: Conversation, assignment: Assignment): Promise<Task> {
    const { router, retryForMs } = conversation.shared;
    let task: Task | undefined;
    const driver = await openDriver(router, {
      kind: assignment.kind,
      retryForMs,
      tokens: () => FIXED_TOKENS + estimateSize([conversation.messages, assignment.prompt]),
      emit(event) {
        if (task && event.type === "retry") task.#partialText = "";
        conversation.emit(event);
      },
    });
    task = new Task(conversation, assignment, driver);
    return task;
  }

  async run(): Promise<Pick<Outcome, "text" | "stop">> {
    const stop = await this.#work().catch((error) =>
      this.#assignment.signal?.aborted ? ("interrupted" as const) : Promise.reject(error),
    );
    if (stop === "interrupted") await this.#keepPartialText();
    else await this.reward(stop === "max_turns" ? 0 : this.#tally.value());
    return { text: this.#text, stop };
  }

  async reward(value: number | undefined): Promise<void> {
    const { router, mayScore } = this.#conversation.shared;
    if (value === undefined || !mayScore()) return;
    for (const part of this.#driver.shares())
      await router.reward({ ...part, kind: this.#driver.kind, value });
  }

  async #work(): Promise<Outcome["stop"]> {
    const { shared, add } = this.#conversation;
    const { prompt, typed = prompt, images = [], maxTurns, checks, signal } = this.#assignment;
    const opening = await buildOpening(this.#conversation, this.#driver, this.#assignment);
    await add({ role: "user", text: opening, shown: typed, ...(images.length > 0 && { images }) });

    for (let turn = 0; turn < maxTurns; turn++) {
      const { message, text, calls, finish } = await this.#reply();
      this.#text = text || this.#text;
      await add(message);
      if (finish === "length") await add({ role: "user", text: CUT_OFF, shown: "" });
      else if (calls.length > 0) {
        await add(...(await this.#runCalls(calls)));
        signal?.throwIfAborted();
        if (shared.isDeclined()) return "declined";
      } else {
        const objection = await checks?.findObjection(this.#text, this.#callContext());
        if (!objection) return "done";
        await add({ role: "user", text: objection, shown: "" });
      }
    }
    return "max_turns";
  }

  async #runCalls(calls: readonly ToolCall[]): Promise<SessionMessage[]> {
    const { tools } = this.#conversation;
    const isRead = ({ name }: ToolCall) => tools.find((tool) => tool.name === name)?.isReadOnly;
    const results = await callTools(calls, this.#callContext());
    if (calls.some((call, at) => !isRead(call) && !results[at]?.wasRefused))
      this.#assignment.checks?.noteAction();
    return calls.map((call, at) => {
      const { text = "", failed, images, diff } = results[at] ?? {};
      const extras = { ...(images && { images }), ...(diff && { shown: diff }) };
      return { role: "tool", id: call.id, text, failed, ...extras };
    });
  }

  async #keepPartialText(): Promise<void> {
    const text = this.#partialText;
    if (text.trim() === "") return;
    this.#text = text;
    this.#conversation.emit({ type: "message", text, usage: NO_USAGE });
    await this.#conversation.add({ role: "assistant", parts: [{ type: "text", text }] });
  }

  async #reply(): Promise<Reply> {
    const { messages, emit, shared } = this.#conversation;
    if (this.#estimateTokens() > computeRoom("compactAt", this.#driver)) await this.#compact();
    const reply = await this.#generate().catch(async (error) => {
      if (!isGromitError(error, "MODEL_CONTEXT_EXCEEDED") || !(await this.#compact())) throw error;
      emit({ type: "retry", reason: error.message });
      return this.#generate();
    });

    const { text, usage, imagesRefused } = reply;
    this.#partialText = "";
    this.#counted = { tokens: usage.input, messages: messages.length };
    shared.spend(usage);
    if (imagesRefused) emit({ type: "notice", text: `The images are left out. ${imagesRefused}` });
    emit({ type: "message", text, usage });
    const tokens = usage.input ? usage.input + usage.output : FIXED_TOKENS + this.#estimateTokens();
    emit({ type: "context", tokens, size: this.#driver.contextSize() });
    return reply;
  }

  #generate(): Promise<Reply> {
    const { messages, tools, emit } = this.#conversation;
    return this.#driver.generate({
      system: SYSTEM,
      messages: messages.map(({ shown: _, ...message }): Message => message),
      tools,
      signal: this.#assignment.signal,
      onReasoning: (delta) => emit({ type: "reasoning", delta }),
      onText: (delta) => {
        this.#partialText += delta;
        emit({ type: "text", delta });
      },
    });
  }

  /** Beside the fixed tokens. */
  #estimateTokens(): number {
    const { messages, tools, shared } = this.#conversation;
    const addedTools = tools.filter((tool) => tool.name === "skill" || shared.tools?.includes(tool));
    const added = estimateSize(
      addedTools.map(({ description, input }) => [description, "safeParse" in input ? "" : input]),
    );
    const counted =
      this.#counted.tokens - FIXED_TOKENS + estimateSize(messages.slice(this.#counted.messages));
    return Math.max(counted, estimateSize(messages) + added);
  }

  async #compact(): Promise<boolean> {
    const { prompt, goal = prompt, checks, signal } = this.#assignment;
    const unproven = checks && this.#conversation.shared.changedFiles.proof.unproven;
    const isCompacted = await compact(this.#conversation, this.#driver, { goal, unproven, signal });
    if (isCompacted) this.#counted = { tokens: 0, messages: 0 };
    return isCompacted;
  }

  #callContext(): CallContext {
    const { shared, toolContext, tools, ruleDelivery, emit } = this.#conversation;
    const { runHooks: hooks, askInTurn: ask, inTurn, changedFiles, edits } = shared;
    return {
      toolContext,
      tools,
      ruleDelivery,
      emit,
      hooks,
      ask,
      inTurn,
      watchFiles: changedFiles.watch,
      recordRewrite: (path) => inTurn(() => shared.checkpoints.recordRewrite(path)),
      edits,
      maxLength: Math.min(MAX_RESULT_LENGTH, computeRoom("result", this.#driver) * BYTES_PER_TOKEN),
      tally: this.#tally,
      signal: this.#assignment.signal,
    };
  }
}
