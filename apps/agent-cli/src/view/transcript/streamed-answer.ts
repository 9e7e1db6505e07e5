import { markLines, paintMarkdown } from "./markdown.js";

/** An answer that is arriving. Each line is handed over once it is whole, so a long one can be read as it comes. */
export class StreamedAnswer {
  #text = "";
  #takenCount = 0;

  get hasBegun(): boolean {
    return this.#text.trim() !== "";
  }

  get hasTakenLines(): boolean {
    return this.#takenCount > 0;
  }

  /** Returns the painted lines that the text completes. */
  add(delta: string): string[] {
    this.#text += delta;
    if (!delta.includes("\n")) return [];
    // Blank lines wait for the text that follows them, so that none is left at the end.
    return this.#take(this.#text.slice(0, this.#text.lastIndexOf("\n")));
  }

  /** What hasn't been handed over yet. */
  paintRest(): string[] {
    return this.hasBegun ? paintMarkdown(markLines(this.#text.trimEnd()).slice(this.#takenCount)) : [];
  }

  /** Returns the lines that remain of the whole text, which defaults to what has arrived. */
  finish(text = this.#text): string[] {
    return this.#take(text);
  }

  #take(text: string): string[] {
    if (text.trim() === "") return [];
    const lines = markLines(text.trimEnd()).slice(this.#takenCount);
    const gap = this.hasTakenLines ? [] : [""];
    this.#takenCount += lines.length;
    return [...gap, ...paintMarkdown(lines)];
  }
}
