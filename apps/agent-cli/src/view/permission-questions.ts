import type { Answer, Question } from "@gromit/agent";
import { type Dialogs, diffLines, type Key, nameChord, plain, TextEditor } from "@gromit/terminal/inline";
import { describeRequest } from "../commands/ask-once.js";

const CHOICES = ["yes", "always", "explain", "no"] as const;

/** Puts the agent's questions to the user, and takes the reason for a refusal. */
export class PermissionQuestions {
  /** While a reason is being written. It has an editor of its own, so the draft of a prompt stays as it is. */
  reason?: { readonly editor: TextEditor; answer(answer: Answer): void };
  readonly #dialogs: Dialogs;
  readonly #onChange: () => void;

  constructor(dialogs: Dialogs, onChange: () => void) {
    this.#dialogs = dialogs;
    this.#onChange = onChange;
  }

  async ask(question: Question): Promise<Answer> {
    const { tool, diff, command, reads, writes } = question;
    const always = command ? "this command" : writes ? "such edits" : reads ? "such reads" : "this tool";
    const chosen = await this.#dialogs.ask({
      body: diff ? diffLines(diff).slice(1) : plain(describeRequest(question)).split("\n"),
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
