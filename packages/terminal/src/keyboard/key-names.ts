import type { Key } from "./key.js";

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
const SHIFT_TAB = "[Z";

/** One of those with its modifiers as a second number, as in `[1;5D` and `[3;5~`. */
const MODIFIED_SEQUENCE = /^\[(?<number>\d+);(?<modifiers>\d+)(?<final>[A-Z~])$/;
/** A character by its code, in the forms of xterm and of kitty. */
const CHARACTER_SEQUENCES = [
  /^\[27;(?<modifiers>\d+);(?<code>\d{1,3})~$/,
  /^\[(?<code>\d{1,3})(?:;(?<modifiers>\d+))?u$/,
];
/** A sequence gives the sum of these, plus one. */
const MODIFIER_BITS = [
  ["ctrl", 4],
  ["alt", 2],
  ["shift", 1],
] as const;

const NAMED_CHARACTERS: Readonly<Record<string, string>> = {
  "\b": "backspace",
  "\u007f": "backspace",
  "\t": "tab",
  "\r": "enter",
  "\n": "enter",
  "\u001f": "ctrl-_",
  [ESCAPE]: "escape",
};
/** The letters that edit text when Alt is held. */
const ALT_LETTERS = ["b", "d", "f", "y"];

/** The bit that holding Ctrl takes from a lower-case letter. */
const CONTROL_BITS = 0x60;

/** Undefined for a key that nothing here uses, such as F5. */
export function decodeSequence(sequence: string): Key | undefined {
  if (sequence === SHIFT_TAB) return { name: "tab", modifier: "shift" };
  const character = CHARACTER_SEQUENCES.map((pattern) => pattern.exec(sequence)?.groups).find(Boolean);
  if (character)
    return decodeCharacter(String.fromCharCode(Number(character.code)), decodeModifier(character.modifiers));

  const { number, modifiers, final } = MODIFIED_SEQUENCE.exec(sequence)?.groups ?? {};
  const unmodified = final ? `[${final === "~" ? number : ""}${final}` : sequence;
  const name = Object.keys(SEQUENCES).find((each) => SEQUENCES[each]?.includes(unmodified));
  return name ? { name, modifier: decodeModifier(modifiers) } : undefined;
}

/** Undefined if Alt changes nothing about the character. */
export function decodeAltKey(character: string): Key | undefined {
  if (ALT_LETTERS.includes(character)) return { name: `alt-${character}` };
  const name = NAMED_CHARACTERS[character];
  return name ? { name, modifier: "alt" } : undefined;
}

export function nameControlCharacter(character: string): string {
  const letter = String.fromCharCode(character.charCodeAt(0) | CONTROL_BITS);
  return NAMED_CHARACTERS[character] ?? `ctrl-${letter}`;
}

function decodeCharacter(character: string, modifier: Key["modifier"]): Key {
  const name = NAMED_CHARACTERS[character];
  if (name) return { name, modifier };
  if (modifier === "ctrl") return { name: `ctrl-${character.toLowerCase()}` };
  const altKey = modifier === "alt" ? decodeAltKey(character) : undefined;
  return altKey ?? { name: "typed", text: character };
}

function decodeModifier(modifiers = "1"): Key["modifier"] {
  const [name] = MODIFIER_BITS.find(([, bit]) => (Number(modifiers) - 1) & bit) ?? [];
  return name;
}
