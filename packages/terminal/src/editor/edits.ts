// What the editing keys do. They are those of readline.
import {
  findLineEnd,
  findLineStart,
  findNextGrapheme,
  findPreviousGrapheme,
  findWordEnd,
  findWordStart,
  isAlphanumeric,
  isNotSpace,
} from "./boundaries.js";

/** Moves the cursor to a position, or removes the text up to that. Killed text can be yanked back. */
export interface Edit {
  readonly action: "move" | "delete" | "kill";
  findTarget(text: string, cursor: number): number;
}

const findPreviousWord = (text: string, cursor: number) => findWordStart(text, cursor, isAlphanumeric);
const findPreviousSpace = (text: string, cursor: number) => findWordStart(text, cursor, isNotSpace);
// At the edge of a line these take the line break, so that pressing them again goes on.
const findStartToKill = (text: string, cursor: number) =>
  text[cursor - 1] === "\n" ? cursor - 1 : findLineStart(text, cursor);
const findEndToKill = (text: string, cursor: number) =>
  text[cursor] === "\n" ? cursor + 1 : findLineEnd(text, cursor);

const EDITS: readonly (Edit & { readonly keys: readonly string[] })[] = [
  { keys: ["left", "shift-left", "ctrl-b"], action: "move", findTarget: findPreviousGrapheme },
  { keys: ["right", "shift-right", "ctrl-f"], action: "move", findTarget: findNextGrapheme },
  { keys: ["ctrl-left", "alt-left", "alt-b"], action: "move", findTarget: findPreviousWord },
  { keys: ["ctrl-right", "alt-right", "alt-f"], action: "move", findTarget: findWordEnd },
  { keys: ["home", "ctrl-a"], action: "move", findTarget: findLineStart },
  { keys: ["end", "ctrl-e"], action: "move", findTarget: findLineEnd },
  { keys: ["ctrl-home"], action: "move", findTarget: () => 0 },
  { keys: ["ctrl-end"], action: "move", findTarget: (text) => text.length },
  { keys: ["backspace", "shift-backspace"], action: "delete", findTarget: findPreviousGrapheme },
  { keys: ["delete", "ctrl-d"], action: "delete", findTarget: findNextGrapheme },
  { keys: ["ctrl-w"], action: "kill", findTarget: findPreviousSpace },
  { keys: ["alt-backspace", "ctrl-backspace"], action: "kill", findTarget: findPreviousWord },
  { keys: ["alt-d", "alt-delete", "ctrl-delete"], action: "kill", findTarget: findWordEnd },
  { keys: ["ctrl-u"], action: "kill", findTarget: findStartToKill },
  { keys: ["ctrl-k"], action: "kill", findTarget: findEndToKill },
];

export function findEdit(chord: string): Edit | undefined {
  return EDITS.find(({ keys }) => keys.includes(chord));
}
