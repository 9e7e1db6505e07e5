import type { Key } from "./line-editor.js";
import { paint, plain, wrap } from "./paint.js";

const MAX_OPTIONS_SHOWN = 7;

export interface Dialog {
  /** Painted lines, above the question. */
  readonly body: readonly string[];
  readonly question: string;
  /** Chosen with the arrows and Enter, or by key. */
  readonly options: readonly { readonly key: string; readonly label: string }[];
  /** Any other text closes it, since a "y" in a sentence that someone is typing isn't consent. */
  readonly isFragile?: boolean;
  at: number;
  scroll: number;
}

/** Questions that a view puts to its user, one at a time. */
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
  ask(
    dialog: Pick<Dialog, "body" | "question" | "options" | "isFragile"> & { at?: number },
  ): Promise<number | undefined> {
    return new Promise((answer) => {
      this.#waiting.push({ at: 0, scroll: 0, ...dialog, answer });
      this.#changed();
    });
  }

  async choose<T>(
    question: string,
    items: readonly T[],
    labelOf: (item: T) => string,
  ): Promise<T | undefined> {
    const options = items.map((item, at) => ({ key: at < 9 ? String(at + 1) : " ", label: labelOf(item) }));
    return items[(await this.ask({ body: [], question, options })) ?? -1];
  }

  /** It starts on no, so that a stray Enter does nothing. */
  async confirm(question: string, body: readonly string[] = []): Promise<boolean> {
    const options = [
      { key: "y", label: "Yes" },
      { key: "n", label: "No" },
    ];
    return (await this.ask({ body, question, options, at: 1, isFragile: true })) === 0;
  }

  dismissAll(): void {
    for (const dialog of this.#waiting.splice(0)) dialog.answer();
  }

  /** False if no dialog is open. */
  press({ name, text }: Key): boolean {
    const [dialog] = this.#waiting;
    if (!dialog) return false;
    const keyed = dialog.options.findIndex(({ key }) => key.trim() === name.toLowerCase());
    if (name === "up" || name === "down")
      dialog.at = Math.max(0, Math.min(dialog.options.length - 1, dialog.at + (name === "up" ? -1 : 1)));
    else if (name.startsWith("page-"))
      dialog.scroll = Math.max(0, dialog.scroll + (name === "page-up" ? -8 : 8));
    else if (name === "escape" || (dialog.isFragile && text && keyed === -1)) this.#waiting.shift()?.answer();
    else if (name === "enter" || keyed !== -1)
      this.#waiting.shift()?.answer(keyed === -1 ? dialog.at : keyed);
    this.#changed();
    return true;
  }
}

/** The question and its options always show. A long body scrolls above them. */
export function dialogLines(dialog: Dialog, { width, height }: { width: number; height: number }): string[] {
  const { body, question, options, at } = dialog;
  const from = Math.max(0, at + 1 - MAX_OPTIONS_SHOWN);
  const choices = options.slice(from, from + MAX_OPTIONS_SHOWN).map(({ key, label }, index) => {
    const text = `${key}  ${label.replaceAll("\n", " ")}`;
    return from + index === at ? `> ${paint("inverse", text)}` : `  ${plain(text)}`;
  });
  const asking = [...wrap([paint("bold", question)], width), ...choices];
  const lines = wrap(body, width);
  const room = Math.max(1, height - asking.length - 1);
  dialog.scroll = Math.max(0, Math.min(dialog.scroll, lines.length - room));
  const below = lines.length - dialog.scroll - room;
  const gap = below > 0 ? paint("yellow", `… ${below} more lines: PgDn`) : "";
  return lines.length > 0 ? [...lines.slice(dialog.scroll, dialog.scroll + room), gap, ...asking] : asking;
}
