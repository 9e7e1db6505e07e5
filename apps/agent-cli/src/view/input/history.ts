import { appendPrompt, type HistoryStore } from "./history-store.js";

/** The prompts that ↑ and ↓ go through. The draft is the last of them, and edits to any last until one is sent. */
export class History {
  readonly #store: HistoryStore;
  readonly #onError: (error: unknown) => void;
  #prompts: readonly string[] = [];
  #edited = new Map<number, string>();
  /** How many steps back from the draft. */
  #depth = 0;
  #saving = Promise.resolve();
  #hasFailed = false;

  /** A store that fails is reported once, and prompts are still recalled until the view ends. */
  constructor(store: HistoryStore, onError: (error: unknown) => void) {
    this.#store = store;
    this.#onError = onError;
  }

  async load(): Promise<void> {
    try {
      this.#prompts = await this.#store.read();
    } catch (error) {
      this.#report(error);
    }
  }

  /** Gives the text to show in place of `shown`, or undefined at either end. */
  recall(direction: "older" | "newer", shown: string): string | undefined {
    const depth = this.#depth + (direction === "older" ? 1 : -1);
    if (depth < 0 || depth > this.#prompts.length) return undefined;
    this.#edited.set(this.#depth, shown);
    this.#depth = depth;
    return this.#edited.get(depth) ?? this.#prompts.at(-depth);
  }

  /** Goes back to the draft, and gives that if another prompt was showing. */
  rewind(): string {
    const draft = this.#depth > 0 ? (this.#edited.get(0) ?? "") : "";
    this.#edited.clear();
    this.#depth = 0;
    return draft;
  }

  add(prompt: string, { isPrivate }: { isPrivate: boolean }): void {
    this.#prompts = appendPrompt(this.#prompts, prompt);
    if (isPrivate) return;
    this.#saving = this.#saving.then(() => this.#store.add(prompt)).catch((error) => this.#report(error));
  }

  finishSaving(): Promise<void> {
    return this.#saving;
  }

  #report(error: unknown): void {
    if (!this.#hasFailed) this.#onError(error);
    this.#hasFailed = true;
  }
}
