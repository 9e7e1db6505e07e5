import { StringDecoder } from "node:string_decoder";
import type { Key } from "./key.js";
import { decodeAltKey, decodeSequence, ESCAPE, nameControlCharacter } from "./key-names.js";

const PASTE_START = `${ESCAPE}[200~`;
const PASTE_END = `${ESCAPE}[201~`;
const CTRL_C = "\u0003";
/** It sends a line feed, as Ctrl+Enter does in some terminals. Enter itself sends a carriage return. */
const CTRL_J: Key = { name: "enter", modifier: "ctrl" };
const LINE_END = /\r\n?|\n/g;

/** After an escape character: the parameters and the final character, which may be still to come. */
const SEQUENCE = /^(?:\[[0-?]*[ -/]*|O)([@-~])?/;
/** Every control character but a tab and the line ends, which can be part of a text. */
const CONTROL_CHARACTER = /[^\t\n\r -~\u0080-\uffff]/;

const normalizeLineEnds = (text: string) => text.replace(LINE_END, "\n");

/** Turns what a terminal sends into keys. The reads may be split anywhere, and a paste is still one key. */
export class KeyDecoder {
  readonly #utf8 = new StringDecoder("utf8");
  readonly #onKey: (key: Key) => void;
  /** What can't be decoded until more has come. */
  #unread = "";
  /** The text so far, within a bracketed paste. */
  #paste?: string;
  /** The text so far, within a paste from a terminal that doesn't mark them. */
  #unmarkedPaste?: string;
  #hasPaused = false;
  #hasReportedEscape = false;

  constructor(onKey: (key: Key) => void) {
    this.#onKey = onKey;
  }

  write(bytes: Uint8Array): void {
    const text = this.#utf8.write(Buffer.from(bytes));
    // A paste whose end was lost mustn't swallow the key that ends the program.
    if (this.#paste !== undefined && this.#hasPaused && text === CTRL_C) this.#unread += PASTE_END;
    if (!text.startsWith("[") && !text.startsWith("O")) this.#reportLoneEscape();
    this.#hasPaused = false;
    this.#unread += text;
    while (this.#unread !== "") {
      const hasAdvanced = this.#paste === undefined ? this.#readKey() : this.#readPaste();
      if (!hasAdvanced) return;
    }
  }

  /** To be called when nothing has come for a moment. Only that tells Esc from the start of a sequence. */
  pause(): void {
    this.#hasPaused = true;
    this.#endUnmarkedPaste();
    this.#reportLoneEscape();
  }

  #reportLoneEscape(): void {
    if (this.#paste !== undefined || this.#unread !== ESCAPE || this.#hasReportedEscape) return;
    // The character is kept, in case it starts a paste over a slow connection.
    this.#hasReportedEscape = true;
    this.#emit({ name: "escape" });
  }

  #readPaste(): boolean {
    const end = this.#unread.indexOf(PASTE_END);
    if (end === -1) {
      // The last few characters may be the start of the marker.
      this.#paste += this.#take(Math.max(0, this.#unread.length - PASTE_END.length));
      return false;
    }
    const text = this.#paste + this.#take(end);
    this.#take(PASTE_END.length);
    this.#paste = undefined;
    this.#emit({ name: "pasted", text: normalizeLineEnds(text) });
    return true;
  }

  #readKey(): boolean {
    if (this.#unread.startsWith(ESCAPE)) return this.#readEscape();
    const control = this.#unread.search(CONTROL_CHARACTER);
    if (control === 0) this.#emit({ name: nameControlCharacter(this.#take(1)) });
    else this.#readText(this.#take(control === -1 ? this.#unread.length : control));
    return true;
  }

  #readEscape(): boolean {
    const isPaste = this.#unread.startsWith(PASTE_START);
    if (!isPaste && PASTE_START.startsWith(this.#unread)) return false;
    const wasEscapeKey = this.#hasReportedEscape;
    this.#hasReportedEscape = false;
    if (isPaste) {
      this.#take(PASTE_START.length);
      this.#paste = "";
      return true;
    }

    const [sequence, finalCharacter] = (!wasEscapeKey && SEQUENCE.exec(this.#unread.slice(1))) || [""];
    if (!finalCharacter && ESCAPE + sequence === this.#unread) return false;
    this.#take(ESCAPE.length + sequence.length);
    if (wasEscapeKey) return true;
    const key = sequence === "" ? this.#takeAltKey() : decodeSequence(sequence);
    if (key) this.#emit(key);
    return true;
  }

  /** Before a single character, an escape character means that Alt was held. Where that has no use, it is ignored. */
  #takeAltKey(): Key | undefined {
    if (this.#unread.startsWith(ESCAPE)) return { name: "escape" };
    const key = decodeAltKey(this.#unread.charAt(0));
    if (key) this.#take(1);
    return key;
  }

  /** Fast typing arrives in one read with its Enter. Only a paste has text after a line end. */
  #readText(text: string): void {
    const [line = "", ...laterLines] = normalizeLineEnds(text).split("\n");
    if (this.#unmarkedPaste !== undefined || laterLines.some((later) => later !== "")) {
      this.#unmarkedPaste = (this.#unmarkedPaste ?? "") + text;
      return;
    }
    const endsWithTab = line.endsWith("\t");
    const typed = endsWithTab ? line.slice(0, -1) : line;
    if (typed !== "") this.#emit({ name: "typed", text: typed });
    if (endsWithTab) this.#emit({ name: "tab" });
    for (const [lineEnd] of text.matchAll(LINE_END))
      this.#emit(lineEnd === "\n" ? CTRL_J : { name: "enter" });
  }

  #endUnmarkedPaste(): void {
    const text = this.#unmarkedPaste;
    this.#unmarkedPaste = undefined;
    if (text !== undefined) this.#onKey({ name: "pasted", text: normalizeLineEnds(text) });
  }

  #take(length: number): string {
    const taken = this.#unread.slice(0, length);
    this.#unread = this.#unread.slice(length);
    return taken;
  }

  #emit(key: Key): void {
    this.#endUnmarkedPaste();
    this.#onKey(key);
  }
}
