import { printableLine } from "@gromit/text/internal";
import type { Key } from "../keyboard/key.js";

const MAX_TYPED_SHOWN = 30;
export const REFUSING_KEYS = ["escape", "ctrl-d"];
const WORDS = new Map([
  ["y", true],
  ["yes", true],
  ["n", false],
  ["no", false],
  ["", false],
]);

/** A reason is a refusal too. */
export type Consent = boolean | { readonly reason: string };

/** The line on which a question of yes or no is answered. */
export interface Prompt<Answer extends Consent> {
  /** Takes a key that was pressed before the question showed. */
  pressEarly(key: Key): void;
  /** Returns the answer, once there is one. */
  press(key: Key): Answer | undefined;
  draw(width: number): string;
}

/** Answered by a line that is a typed yes or no and nothing else, and was ended after the question showed. */
export function createWordPrompt(): Prompt<boolean> {
  let line = "";
  /** False once the line holds text that was pasted, or typed before the question showed. */
  let canAnswer = true;
  let hint = "";

  function edit({ name, text = "" }: Key): void {
    if (name === "enter" || name === "ctrl-u") line = "";
    else if (name === "backspace") line = line.slice(0, -1);
    else line += text;
    canAnswer = line === "" || (canAnswer && name !== "pasted");
  }

  return {
    pressEarly(key) {
      edit(key);
      canAnswer = line === "";
    },
    press(key) {
      if (REFUSING_KEYS.includes(key.name)) return false;
      const isEnter = key.name === "enter";
      const answer = isEnter && canAnswer ? WORDS.get(line.trim().toLowerCase()) : undefined;
      if (isEnter) hint = "Type y or n ";
      edit(key);
      return answer;
    },
    draw: () => `${hint}> ${printableLine(line.slice(-MAX_TYPED_SHOWN))}`,
  };
}
