export interface DecodedText {
  /** With no byte order mark, and `\n` line ends. */
  readonly text: string;
  /** True when some bytes were not valid in the encoding, and became U+FFFD. */
  readonly lossy: boolean;
}

/** Counts the tokens of a text. Special-token markers count as ordinary text. */
export type CountTokens = (text: string) => number;
