import { cutRow, type Key, paint, type Size, wrapIndented } from "@gromit/terminal/inline";
import type { Expandable } from "./expandable.js";

/** The title, and the line that lists the keys. */
const OWN_ROWS = 2;

/** What Ctrl+O opens: all of an output that the transcript has cut, or that is still growing. */
export class Pager {
  readonly #list: () => readonly Expandable[];
  #shown: Expandable;
  /** The first row that shows. Without one it follows the end. */
  #top?: number;
  #lastTop = 0;
  #pageRows = 1;
  /** Wrapping is too slow to repeat for each turn of the spinner. */
  #wrapped?: { lines: readonly string[]; width: number; rows: readonly string[] };

  constructor(shown: Expandable, list: () => readonly Expandable[]) {
    this.#shown = shown;
    this.#list = list;
  }

  /** False if the key isn't one of its own. */
  press({ name }: Key): boolean {
    if (name === "up") this.#scrollBy(-1);
    else if (name === "down") this.#scrollBy(1);
    else if (name === "page-up") this.#scrollBy(-this.#pageRows);
    else if (name === "page-down") this.#scrollBy(this.#pageRows);
    else if (name === "home") this.#top = 0;
    else if (name === "end") this.#top = undefined;
    else if (name === "left") this.#showNeighbour(-1);
    else if (name === "right") this.#showNeighbour(1);
    else return false;
    return true;
  }

  draw({ width, height }: Size): string[] {
    const rows = this.#wrap(width);
    this.#pageRows = Math.max(1, height - OWN_ROWS);
    this.#lastTop = Math.max(0, rows.length - this.#pageRows);
    const top = Math.min(this.#top ?? this.#lastTop, this.#lastTop);
    const page = rows.slice(top, top + this.#pageRows);
    const place = `${top + 1}–${top + page.length} of ${rows.length}`;
    const others = this.#list().length > 1 ? " · ← → others" : "";
    return [
      cutRow(paint("inverse", ` ${this.#shown.title} `), width),
      ...page,
      paint("dim", `${place} · ↑ ↓ PgUp PgDn Home End${others} · Ctrl+O closes`),
    ];
  }

  #wrap(width: number): readonly string[] {
    const { lines } = this.#shown;
    if (this.#wrapped?.lines !== lines || this.#wrapped.width !== width)
      this.#wrapped = { lines, width, rows: wrapIndented(lines, width) };
    return this.#wrapped.rows;
  }

  #scrollBy(rows: number): void {
    const top = Math.max(0, (this.#top ?? this.#lastTop) + rows);
    this.#top = top >= this.#lastTop ? undefined : top;
  }

  #showNeighbour(step: -1 | 1): void {
    const all = this.#list();
    const index = all.indexOf(this.#shown);
    // A short output leaves the list once it has ended, since the transcript shows all of it.
    const neighbour = index === -1 ? all.at(-1) : all[index + step];
    if (!neighbour) return;
    this.#shown = neighbour;
    this.#top = undefined;
  }
}
