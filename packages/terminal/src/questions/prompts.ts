import { printableLine } from "@gromit/text/internal";
import type { Key } from "../keyboard/key.js";
import { moveSelection } from "../keyboard/selection.js";

const MAX_TYPED_SHOWN = 30;
const REFUSING_KEYS = ["escape", "ctrl-d"];
const WORDS = new Map([
  ["y", true],
  ["yes", true],
  ["n", false],
  ["no", false],
  ["", false],
]);

/** The line on which a question of yes or no is answered. */
export interface Prompt {
  /** Takes a key that was pressed before the question showed. */
  pressEarly(key: Key): void;
  /** Returns the answer, once there is one. */
  press(key: Key): boolean | undefined;
  draw(): string;
}

/** Answered by a line that is a typed yes or no and nothing else, and was ended after the question showed. */
export function createWordPrompt(): Prompt {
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

/** Answered by an arrow key and then Enter. */
export function createArrowPrompt(): Prompt {
  const labels = ["Yes", "No"];
  let selected: number | undefined;
  return {
    pressEarly() {},
    press(key) {
      if (REFUSING_KEYS.includes(key.name)) return false;
      if (key.name === "enter" && selected !== undefined) return selected === 0;
      selected = moveSelection(selected, key, labels.length);
      return undefined;
    },
    draw() {
      const options = labels.map((label, index) => (index === selected ? `[${label}]` : ` ${label} `));
      return `${options.join(" ")}  Select with ↓ ↑, then Enter.`;
    },
  };
}
