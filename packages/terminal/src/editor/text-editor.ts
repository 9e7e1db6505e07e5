import { type Key, nameChord } from "../keyboard/key.js";
import { type Edit, findEdit } from "./edits.js";
import { findColumn, findPosition, layOutText } from "./layout.js";

const MAX_UNDO_STEPS = 100;
const MAX_KILLS = 20;
const UNDO_KEYS = ["ctrl-_", "ctrl-/", "ctrl--", "ctrl-z"];

/** What the last key did. A run of one kind is undone at once, and a run of kills is yanked at once. */
type Action = Edit["action"] | "type" | "yank" | "replace";

/** A text of several lines that is being written. What Enter, ↑ and ↓ do is left to its owner. */
export class TextEditor {
  #text = "";
  #cursor = 0;
  #lastAction: Action = "move";
  #undoSteps: { text: string; cursor: number }[] = [];
  /** The newest first. */
  #kills: string[] = [];
  /** Kept during a run of ↑ and ↓, so that a short row doesn't pull the cursor to the left for good. */
  #goalColumn?: number;

  get text(): string {
    return this.#text;
  }

  get cursor(): number {
    return this.#cursor;
  }

  /** Ignores a key that doesn't edit. */
  press(key: Key): void {
    const chord = nameChord(key);
    const edit = findEdit(chord);
    if (key.text !== undefined) this.#insert(key.text, key.name === "typed" ? "type" : "replace");
    else if (key.name === "enter" && key.modifier) this.#insert("\n", "replace");
    else if (UNDO_KEYS.includes(chord)) this.#undo();
    else if (chord === "ctrl-y") this.#insert(this.#kills[0] ?? "", "yank");
    else if (chord === "alt-y") this.#yankOlderKill();
    else if (edit) this.#apply(edit);
  }

  /** Leaves the cursor after the new text. It can be undone. */
  replace(start: number, end: number, text: string): void {
    this.#change(start, end, text, "replace");
  }

  setText(text: string): void {
    this.replace(0, this.#text.length, text);
  }

  /** Empties the editor, and gives the text to send. Several lines keep their outer white space, since an indent may matter. */
  takeText(): string {
    const whole = this.#text;
    const trimmed = whole.trim();
    this.setText("");
    this.#undoSteps = [];
    return trimmed.includes("\n") ? whole : trimmed;
  }

  /** Moves by a row as it is drawn at that width. False if there is none in that direction. */
  moveByRow(step: -1 | 1, width: number): boolean {
    const { rows, cursorRow } = layOutText(this.#text, this.#cursor, width);
    const target = rows[cursorRow + step];
    if (!target) return false;
    const column = this.#goalColumn ?? findColumn(rows[cursorRow] ?? [], this.#cursor);
    this.#moveTo(findPosition(target, column), "move");
    this.#goalColumn = column;
    return true;
  }

  #moveTo(position: number, action: Action): void {
    this.#cursor = position;
    this.#lastAction = action;
    this.#goalColumn = undefined;
  }

  #insert(text: string, action: Action): void {
    this.#change(this.#cursor, this.#cursor, text, action);
  }

  #change(start: number, end: number, inserted: string, action: Action): void {
    const text = this.#text.slice(0, start) + inserted + this.#text.slice(end);
    if (text !== this.#text && !this.#continuesUndoStep(action, inserted))
      this.#undoSteps = [...this.#undoSteps, { text: this.#text, cursor: this.#cursor }].slice(
        -MAX_UNDO_STEPS,
      );
    const hasChanged = text !== this.#text;
    this.#text = text;
    this.#moveTo(start + inserted.length, hasChanged ? action : "move");
  }

  /** Typing is undone a word at a time. */
  #continuesUndoStep(action: Action, inserted: string): boolean {
    if (action !== this.#lastAction) return false;
    return action === "delete" || (action === "type" && !inserted.startsWith(" "));
  }

  #apply({ action, findTarget }: Edit): void {
    const target = findTarget(this.#text, this.#cursor);
    if (action === "move") this.#moveTo(target, action);
    else if (target !== this.#cursor) {
      const [start, end] = [Math.min(target, this.#cursor), Math.max(target, this.#cursor)];
      if (action === "kill") this.#keepKill(this.#text.slice(start, end), target < this.#cursor);
      this.#change(start, end, "", action);
    }
  }

  #keepKill(killed: string, isBackward: boolean): void {
    const earlier = this.#lastAction === "kill" ? (this.#kills.shift() ?? "") : "";
    this.#kills = [isBackward ? killed + earlier : earlier + killed, ...this.#kills].slice(0, MAX_KILLS);
  }

  #yankOlderKill(): void {
    const [yanked, older, ...rest] = this.#kills;
    if (this.#lastAction !== "yank" || yanked === undefined || older === undefined) return;
    this.#kills = [older, ...rest, yanked];
    this.#change(this.#cursor - yanked.length, this.#cursor, older, "yank");
  }

  #undo(): void {
    const step = this.#undoSteps.pop();
    if (!step) return;
    this.#text = step.text;
    this.#moveTo(step.cursor, "move");
  }
}
