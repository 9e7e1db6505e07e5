import { type Key, nameChord } from "../keyboard/key.js";
import { moveSelection } from "../keyboard/selection.js";
import { paint, plain, wrap } from "./paint.js";

const MAX_OPTIONS_SHOWN = 7;
const PAGE = 8;
const HINT = "Select with ↓ ↑, then Enter. Esc cancels.";

export interface Dialog {
  /** Painted lines, above the question. */
  readonly body: readonly string[];
  readonly question: string;
  readonly options: readonly string[];
  /** None at first, so that an Enter that was meant for something else does nothing. */
  selected?: number;
  scroll: number;
}

/** Questions that a view puts to its user, one at a time. No typed or pasted text answers one. */
export class Dialogs {
  readonly #waiting: (Dialog & { answer(index?: number): void })[] = [];
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  get current(): Dialog | undefined {
    return this.#waiting[0];
  }

  /** Resolves to the chosen option's index, or to undefined on Esc. */
  ask(dialog: Pick<Dialog, "body" | "question" | "options">): Promise<number | undefined> {
    return new Promise((answer) => {
      this.#waiting.push({ ...dialog, scroll: 0, answer });
      this.#changed();
    });
  }

  async choose<T>(
    question: string,
    items: readonly T[],
    describe: (item: T) => string,
  ): Promise<T | undefined> {
    const chosen = await this.ask({ body: [], question, options: items.map((item) => describe(item)) });
    return chosen === undefined ? undefined : items[chosen];
  }

  async confirm(question: string, body: readonly string[] = []): Promise<boolean> {
    return (await this.ask({ body, question, options: ["Yes", "No"] })) === 0;
  }

  dismissAll(): void {
    for (const dialog of this.#waiting.splice(0)) dialog.answer();
  }

  /** False if the key is left for the line that is being typed, as all text is. */
  press(key: Key): boolean {
    const [dialog] = this.#waiting;
    if (!dialog) return false;
    let isTaken = true;
    if (key.name === "page-up") dialog.scroll = Math.max(0, dialog.scroll - PAGE);
    else if (key.name === "page-down") dialog.scroll += PAGE;
    else if (key.name === "escape") this.#waiting.shift()?.answer();
    else if (nameChord(key) === "enter") {
      if (dialog.selected !== undefined) this.#waiting.shift()?.answer(dialog.selected);
    } else {
      dialog.selected = moveSelection(dialog.selected, key, dialog.options.length);
      isTaken = dialog.selected !== undefined;
    }
    this.#changed();
    return isTaken;
  }
}

/** The question and its options always show. A long body scrolls above them. */
export function dialogLines(dialog: Dialog, { width, height }: { width: number; height: number }): string[] {
  const { body, question, options, selected } = dialog;
  const from = Math.max(0, (selected ?? 0) + 1 - MAX_OPTIONS_SHOWN);
  const choices = options.slice(from, from + MAX_OPTIONS_SHOWN).map((option, index) => {
    const label = option.replaceAll("\n", " ");
    return from + index === selected ? `> ${paint("inverse", label)}` : `  ${plain(label)}`;
  });
  const unseen = options.length - from - choices.length;
  const hint = unseen > 0 ? `${HINT} ${unseen} more below.` : HINT;
  const asking = [...wrap([paint("bold", question)], width), ...choices, paint("dim", hint)];
  const lines = wrap(body, width);
  const room = Math.max(1, height - asking.length - 1);
  dialog.scroll = Math.max(0, Math.min(dialog.scroll, lines.length - room));
  const below = lines.length - dialog.scroll - room;
  const gap = below > 0 ? paint("yellow", `… ${below} more lines: PgDn`) : "";
  return lines.length > 0 ? [...lines.slice(dialog.scroll, dialog.scroll + room), gap, ...asking] : asking;
}
