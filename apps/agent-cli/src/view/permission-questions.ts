import type { Answer, Question } from "@gromit/agent";
import { type Dialogs, type Key, nameChord, paint, plain, TextEditor } from "@gromit/terminal/inline";
import { abbreviate, plural, printableLine } from "@gromit/text/internal";
import { describeRequest } from "../commands/ask-once.js";
import { paintHunks } from "./transcript/format-event.js";
import type { Transcript } from "./transcript/transcript.js";

const CHOICES = ["yes", "always", "explain", "no"] as const;
const SHORT_REQUEST = { lines: 3, length: 240 };

/** Puts the agent's questions to the user, and takes the reason for a refusal. */
export class PermissionQuestions {
  /** While a reason is being written. It has an editor of its own, so the draft of a prompt stays as it is. */
  reason?: { readonly editor: TextEditor; answer(answer: Answer): void };
  readonly #dialogs: Dialogs;
  readonly #transcript: Transcript;
  readonly #onChange: () => void;

  constructor(dialogs: Dialogs, transcript: Transcript, onChange: () => void) {
    this.#transcript = transcript;
    this.#dialogs = dialogs;
    this.#onChange = onChange;
  }

  async ask(question: Question): Promise<Answer> {
    const { tool, command, reads, writes } = question;
    const always = command ? "this command" : writes ? "such edits" : reads ? "such reads" : "this tool";
    const chosen = await this.#dialogs.ask({
      body: this.#presentRequest(question),
      question: `Allow this ${tool}?`,
      options: ["Yes", `Yes, and allow ${always} for this session`, "No, and say why", "No, and stop"],
    });
    const choice = chosen === undefined ? "no" : (CHOICES[chosen] ?? "no");
    return choice === "explain" ? this.#askReason() : choice;
  }

  pressInReason(key: Key, width: number): void {
    const editor = this.reason?.editor;
    const chord = nameChord(key);
    if (chord === "enter") this.#answer(editor?.takeText());
    else if (chord === "up" || chord === "down") editor?.moveByRow(chord === "up" ? -1 : 1, width);
    else editor?.press(key);
  }

  /** Refuses, and returns what had been written of a reason. */
  dismissReason(): string[] {
    const written = this.reason?.editor.takeText();
    this.#answer(undefined);
    return written ? [written] : [];
  }

  /**
   * Returns the lines to show with the question. A diff or a long request is printed above it instead, where it
   * scrolls with the terminal, and stays in view while a reason is written.
   */
  #presentRequest(question: Question): string[] {
    const { diff, writes } = question;
    const request = describeRequest(question);
    const lines = diff ? paintHunks(diff) : plain(request).split("\n");
    if (!diff && lines.length <= SHORT_REQUEST.lines && request.length <= SHORT_REQUEST.length) return lines;

    // The start of a long request may have scrolled away.
    const title = printableLine(writes ?? abbreviate(request, SHORT_REQUEST.length));
    this.#transcript.printRequest({ title, lines }, diff);
    return [`${title} ${paint("yellow", `· ${plural(lines.length, "line")} above, and under Ctrl+O`)}`];
  }

  #askReason(): Promise<Answer> {
    return new Promise((answer) => {
      this.reason = { editor: new TextEditor(), answer };
      this.#onChange();
    });
  }

  #answer(reason: string | undefined): void {
    this.reason?.answer(reason ? { reason } : "no");
    this.reason = undefined;
  }
}
