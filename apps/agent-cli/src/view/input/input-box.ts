import { type Key, nameChord, TextEditor } from "@gromit/terminal/inline";
import { Completion, type CompletionSources } from "./completion.js";
import type { History } from "./history.js";

const ROW_STEPS: Readonly<Record<string, -1 | 1>> = { up: -1, "ctrl-p": -1, down: 1, "ctrl-n": 1 };
/** After any other key the menu closes, or it would catch the ↑ and ↓ that go through the history. */
const SUGGESTING_KEYS = ["typed", "backspace", "tab"];

/** Where prompts are written: an editor, with history and completion. */
export class InputBox {
  readonly editor = new TextEditor();
  readonly completion: Completion;
  readonly history: History;

  constructor(history: History, sources: CompletionSources) {
    this.history = history;
    this.completion = new Completion(this.editor, sources);
  }

  /** Returns the text, if the key sends it. The width is that of the text as it is drawn. */
  press(key: Key, width: number): string | undefined {
    const { completion } = this;
    const chord = nameChord(key);
    const step = ROW_STEPS[chord];
    if (step && completion.isOpen) completion.moveSelection(step);
    else if (step) this.#moveByRow(step, width);
    else if (chord === "tab" && completion.isOpen) completion.accept();
    else if (chord === "enter" && completion.takesEnter) completion.accept();
    else if (chord === "enter") return this.#pressEnter();
    else {
      this.editor.press(key);
      if (SUGGESTING_KEYS.includes(chord)) completion.update();
      else completion.close();
    }
    return undefined;
  }

  clear(): void {
    this.completion.close();
    this.editor.setText("");
  }

  /** Puts messages that weren't sent before what is being written. */
  giveBack(messages: readonly string[]): void {
    if (messages.length === 0) return;
    this.completion.close();
    this.editor.setText([...messages, this.editor.text].filter((text) => text !== "").join("\n"));
  }

  #moveByRow(step: -1 | 1, width: number): void {
    if (this.editor.moveByRow(step, width)) return;
    const recalled = this.history.recall(step === -1 ? "older" : "newer", this.editor.text);
    if (recalled !== undefined) this.editor.setText(recalled);
  }

  #pressEnter(): string | undefined {
    const { editor } = this;
    this.completion.close();
    if (editor.text[editor.cursor - 1] === "\\") {
      editor.replace(editor.cursor - 1, editor.cursor, "\n");
      return undefined;
    }
    const text = editor.takeText();
    // A draft that was left for an older prompt comes back once that is sent.
    editor.setText(this.history.rewind());
    return text === "" ? undefined : text;
  }
}
