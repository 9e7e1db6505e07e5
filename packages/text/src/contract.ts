export interface DecodedText {
  /** With no byte order mark, and `\n` line ends. */
  readonly text: string;
  /** True when some bytes were not valid in the encoding, and became U+FFFD. */
  readonly lossy: boolean;
}

/** Counts the tokens of a text. Special-token markers count as ordinary text. */
export type CountTokens = (text: string) => number;

export interface SimpleCommand {
  /** Without quotes or redirections. */
  readonly words: readonly string[];
  /** The same words as they are written, so that they can be run again. */
  readonly written: readonly string[];
  /** It uses a variable or another command's output, or depends on a condition, a loop or a pipe. */
  readonly dynamic: boolean;
}

export type Table = Readonly<Record<string, unknown>>;
export type KeyPath = readonly (string | number)[];

export interface MarkdownLine {
  readonly line: string;
  readonly kind: "text" | "opening-fence" | "code" | "closing-fence";
  /** What the opening fence names, which may be empty. Undefined outside a block. */
  readonly language?: string;
}
