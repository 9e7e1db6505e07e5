/** What the view is doing. Aborting it is how Esc interrupts. */
export interface Work {
  readonly stop: AbortController;
  readonly startedAt: number;
}

/** Resolves to "halt" if what waits behind it shouldn't be sent now. */
export type Step = (signal: AbortSignal) => Promise<"halt" | undefined>;

interface WorkQueueOptions {
  send(message: string, signal: AbortSignal): ReturnType<Step>;
  /** Takes the messages that won't be sent. */
  giveBack(messages: readonly string[]): void;
  onError(error: unknown, { wasInterrupted }: { wasInterrupted: boolean }): void;
  onChange(): void;
}

/** Does one thing at a time, and keeps the messages that are written meanwhile. */
export class WorkQueue {
  current?: Work;
  readonly waiting: string[] = [];
  readonly #options: WorkQueueOptions;

  constructor(options: WorkQueueOptions) {
    this.#options = options;
  }

  add(message: string): void {
    this.waiting.push(message);
    this.#sendNext();
  }

  /** For work that no message asked for. Nothing else may be under way. */
  async run(step: Step): Promise<void> {
    const stop = new AbortController();
    this.current = { stop, startedAt: Date.now() };
    this.#options.onChange();
    const verdict = await step(stop.signal).catch((error) => {
      this.#options.onError(error, { wasInterrupted: stop.signal.aborted });
      return "halt";
    });
    this.current = undefined;
    // An interruption has given back what waited then. What has come since was written to replace the work.
    if (verdict === "halt" && !stop.signal.aborted) this.#giveBackWaiting();
    this.#options.onChange();
    this.#sendNext();
  }

  interrupt(): void {
    this.current?.stop.abort();
    this.#giveBackWaiting();
  }

  #sendNext(): void {
    const message = this.current ? undefined : this.waiting.shift();
    if (message !== undefined) void this.run((signal) => this.#options.send(message, signal));
  }

  #giveBackWaiting(): void {
    this.#options.giveBack(this.waiting.splice(0));
  }
}
