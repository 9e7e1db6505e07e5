import type { AgentEvent } from "@gromit/agent";
import { describeError } from "@gromit/terminal";
import { Dialogs, type InlineScreen, paint } from "@gromit/terminal/inline";
import type { Wired } from "../wiring.js";
import { Conversation } from "./conversation.js";
import { History } from "./input/history.js";
import { createHistoryStore } from "./input/history-store.js";
import { InputBox } from "./input/input-box.js";
import type { CommandSuggestion } from "./input/suggestions.js";
import { PermissionQuestions } from "./permission-questions.js";
import type { Pager } from "./transcript/pager.js";
import { Transcript } from "./transcript/transcript.js";
import { type Step, WorkQueue } from "./work-queue.js";

interface ChatOptions {
  readonly wired: Wired;
  readonly screen: InlineScreen;
  readonly commands: readonly CommandSuggestion[];
  send(chat: Chat, message: string, signal: AbortSignal): ReturnType<Step>;
  quit(): void;
}

/** The parts of the view, wired together. Keys and commands change them, and the frame is drawn from them. */
export class Chat {
  readonly wired: Wired;
  readonly screen: InlineScreen;
  readonly conversation: Conversation;
  readonly work: WorkQueue;
  readonly input: InputBox;
  readonly dialogs: Dialogs;
  readonly questions: PermissionQuestions;
  readonly quit: () => void;
  readonly transcript: Transcript;
  /** While it is open, it covers any question, which then gets no keys. */
  pager?: Pager;

  constructor({ wired, screen, commands, send, quit }: ChatOptions) {
    const redraw = () => screen.redraw();
    this.wired = wired;
    this.screen = screen;
    this.quit = quit;
    this.transcript = new Transcript(screen);
    this.dialogs = new Dialogs(redraw);
    this.questions = new PermissionQuestions(this.dialogs, this.transcript, redraw);

    this.conversation = new Conversation(wired, {
      ask: async (question) => (this.work.current?.stop.signal.aborted ? "no" : this.questions.ask(question)),
      onEvent: (event) => this.#take(event),
    });
    this.work = new WorkQueue({
      send: (message, signal) => send(this, message, signal),
      giveBack: (messages) => this.input.giveBack(messages),
      onError: (error, { wasInterrupted }) => this.#showFailure(error, wasInterrupted),
      onChange: redraw,
    });

    const store = createHistoryStore({ ...wired, cell: wired.memory.cell });
    const history = new History(store, (error) =>
      this.warn(`The history of prompts is not whole. ${describeError(error)}`),
    );
    this.input = new InputBox(history, { commands, listFiles: () => this.#listFiles(), onChange: redraw });
  }

  get isAsking(): boolean {
    return this.dialogs.current !== undefined || this.questions.reason !== undefined;
  }

  /** Prints painted lines. */
  say(lines: readonly string[]): void {
    this.transcript.print(lines);
  }

  warn(message: string): void {
    this.say([paint("yellow", `warning: ${message}`)]);
  }

  showError(error: unknown): void {
    this.say([paint("red", describeError(error))]);
  }

  /** Stops the work, refuses its questions, and gives back to the box all that was written and not sent. */
  interrupt(): void {
    this.work.interrupt();
    this.dialogs.dismissAll();
    this.input.giveBack(this.questions.dismissReason());
  }

  #take(event: AgentEvent): void {
    this.transcript.take(event);
    this.screen.redraw();
  }

  #showFailure(error: unknown, wasInterrupted: boolean): void {
    this.transcript.settle();
    const isAbort = wasInterrupted && error instanceof Error && error.name === "AbortError";
    if (isAbort) this.say([paint("yellow", "Interrupted.")]);
    else this.showError(error);
  }

  async #listFiles(): Promise<readonly string[]> {
    try {
      return (await this.conversation.agent?.listFiles()) ?? [];
    } catch (error) {
      this.warn(`Paths can't be completed. ${describeError(error)}`);
      return [];
    }
  }
}
