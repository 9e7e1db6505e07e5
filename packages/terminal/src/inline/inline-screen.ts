// A view that lives in the terminal's own scrollback: lines that are printed once, above a frame that is redrawn.
//
// A terminal rewraps its rows when it is resized, so counting rows back from the end of the frame, as Ink does,
// leaves copies behind. Here the cursor rests at the start of the frame, and the terminal keeps it there.
import stringWidth from "string-width";
import { splitRows } from "../screen/paint.js";
import { cutRow, wrapIndented } from "../text/rows.js";
import {
  AUTO_WRAP,
  ERASE_FRAME,
  ERASE_SCREEN,
  ERASE_SCROLLBACK,
  HIDE_CURSOR,
  SYNCHRONIZED,
} from "./escapes.js";

const FRAME_INTERVAL_MS = 16;
/** For printing them again. */
const MAX_KEPT_LINES = 10_000;

export interface Size {
  readonly width: number;
  readonly height: number;
}

type Terminal = Pick<NodeJS.WriteStream, "columns" | "rows"> & {
  write(text: string): unknown;
  on(event: "resize", listener: () => void): unknown;
  off(event: "resize", listener: () => void): unknown;
};

/** All lines must have been through `plain` or `paint`. */
export class InlineScreen {
  readonly #terminal: Terminal;
  #drawFrame?: (size: Size) => readonly string[];
  #timer?: NodeJS.Timeout;

  #printed: string[] = [];
  #unprinted: string[] = [];
  /** What must be written before the next lines are. */
  #erasure = "";
  #frame: readonly string[] = [];
  /** At least this many rows of the screen lie above the frame. */
  #rowsAbove = 0;

  constructor(terminal: Terminal) {
    this.#terminal = terminal;
  }

  get size(): Size {
    return { width: this.#terminal.columns || 80, height: this.#terminal.rows || 24 };
  }

  /** Keeps the frame on the screen until `ended` resolves. Nothing is written outside this call. */
  async showUntil(drawFrame: (size: Size) => readonly string[], ended: Promise<unknown>): Promise<void> {
    const onResize = () => this.#handleResize();
    this.#drawFrame = drawFrame;
    this.#terminal.on("resize", onResize);
    try {
      this.#write();
      await ended;
    } finally {
      this.#terminal.off("resize", onResize);
      this.#drawFrame = undefined;
      this.#write();
    }
  }

  /** Adds lines above the frame, for good. */
  print(lines: readonly string[]): void {
    for (const line of lines) this.#unprinted.push(line);
    this.redraw();
  }

  /** Leaves the scrollback as it is. */
  clear(): void {
    this.#unprinted = [];
    this.#printed = [];
    this.#erasure = ERASE_SCREEN;
    this.#rowsAbove = 0;
    this.redraw();
  }

  redraw(): void {
    if (this.#drawFrame) this.#timer ??= setTimeout(() => this.#write(), FRAME_INTERVAL_MS);
  }

  #handleResize(): void {
    const { width, height } = this.size;
    const rewrapped = this.#frame.reduce(
      (sum, row) => sum + Math.max(1, Math.ceil(stringWidth(row) / width)),
      0,
    );
    const growth = rewrapped - this.#frame.length;
    this.#rowsAbove = Math.min(this.#rowsAbove - growth, height - rewrapped);
    if (this.#rowsAbove < 0) this.#startAfresh();
    this.#write();
  }

  /** Once a part of the frame may have been pushed into the scrollback, only erasing that can remove it. */
  #startAfresh(): void {
    this.#unprinted = [...this.#printed, ...this.#unprinted];
    this.#printed = [];
    this.#erasure = ERASE_SCREEN + ERASE_SCROLLBACK;
    this.#rowsAbove = 0;
  }

  #write(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { width, height } = this.size;
    const rows = wrapIndented(this.#unprinted, width);
    const frame = splitRows(this.#drawFrame?.(this.size) ?? []).slice(-height);
    this.#frame = frame.map((row) => cutRow(row, width));

    const printing = rows.map((row) => `${row}\r\n`).join("");
    const update = ERASE_FRAME + this.#erasure + printing + formatFrame(this.#frame);
    this.#terminal.write(SYNCHRONIZED.on + HIDE_CURSOR + update + SYNCHRONIZED.off);

    this.#rowsAbove = Math.min(this.#rowsAbove + rows.length, height - frame.length);
    if (rows.length > 0) this.#printed = [...this.#printed, ...this.#unprinted].slice(-MAX_KEPT_LINES);
    this.#unprinted = [];
    this.#erasure = "";
  }
}

/** No row may wrap, or the way back would be too short. One would if the terminal has narrowed, and not yet said so. */
function formatFrame(rows: readonly string[]): string {
  const wayBack = rows.length > 1 ? `\u001b[${rows.length - 1}A` : "";
  return `${AUTO_WRAP.off}${rows.join("\r\n")}${AUTO_WRAP.on}${wayBack}\r`;
}
