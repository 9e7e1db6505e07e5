export const ESCAPE = "\u001b";

/** What terminals send for a key, after an escape character. */
const SEQUENCES: Readonly<Record<string, readonly string[]>> = {
  up: ["[A", "OA"],
  down: ["[B", "OB"],
  right: ["[C", "OC"],
  left: ["[D", "OD"],
  home: ["[H", "OH", "[1~", "[7~"],
  end: ["[F", "OF", "[4~", "[8~"],
  delete: ["[3~"],
  "page-up": ["[5~"],
  "page-down": ["[6~"],
};

const CONTROL_CHARACTERS: Readonly<Record<string, string>> = {
  "\b": "backspace",
  "\u007f": "backspace",
};

/** The bit that holding Ctrl takes from a lower-case letter. */
const CONTROL_BITS = 0x60;

/** Undefined for a key that nothing here uses, such as F5. */
export function nameSequence(sequence: string): string | undefined {
  // Ctrl and the other modifiers add numbers, as in `[1;5D`.
  const bare = sequence.replace(/^\[1;\d+/, "[");
  return Object.keys(SEQUENCES).find((name) => SEQUENCES[name]?.includes(bare));
}

export function nameControlCharacter(character: string): string {
  const letter = String.fromCharCode(character.charCodeAt(0) | CONTROL_BITS);
  return CONTROL_CHARACTERS[character] ?? `ctrl-${letter}`;
}
