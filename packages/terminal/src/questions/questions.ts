// Questions that are asked below a command's output, outside any view.
import { printable } from "@gromit/text/internal";
import type { Key } from "../keyboard/key.js";
import { withKeyboard } from "../keyboard/keyboard.js";
import { clearProgress } from "../progress.js";
import { exitOnSignal } from "../signals/signals.js";
import { createArrowPrompt, createWordPrompt, type Prompt } from "./prompts.js";

const ERASE_LINE = "\r\u001b[K";

/** Questions take turns, or one key would answer several. */
let lastQuestion: Promise<unknown> = Promise.resolve();

/** For a question that the user's own command leads to. It is answered with a typed `y` or `n`. */
export function confirm(question: string): Promise<boolean> {
  return askInTurn(`${question} [y/N]`, createWordPrompt());
}

/** For a question that can come up at any moment. No text answers it. */
export function askPermission(question: string): Promise<boolean> {
  return askInTurn(question, createArrowPrompt());
}

function askInTurn(question: string, prompt: Prompt): Promise<boolean> {
  const answer = lastQuestion.then(() => ask(question, prompt));
  lastQuestion = answer.catch(() => {});
  return answer;
}

/** Signals the whole process group, as the terminal would, so that a script that runs this command stops too. */
function interrupt(): void {
  process.stderr.write("\n");
  // Windows has no groups, and a signal there would end this process before its children.
  if (process.platform === "win32") exitOnSignal("SIGINT");
  process.kill(0, "SIGINT");
}

async function ask(question: string, prompt: Prompt): Promise<boolean> {
  const output = process.stderr;
  let onAnswer: ((answer: boolean) => void) | undefined;

  function onKey(key: Key): void {
    if (key.name === "ctrl-c") interrupt();
    else if (onAnswer) press(key);
    else prompt.pressEarly(key);
  }

  function press(key: Key): void {
    const answer = prompt.press(key);
    if (answer === undefined) {
      output.write(ERASE_LINE + prompt.draw());
      return;
    }
    output.write(`${ERASE_LINE}${answer ? "Yes" : "No"}\n`);
    onAnswer?.(answer);
    onAnswer = undefined;
  }

  return withKeyboard({ output, onKey }, () => {
    clearProgress();
    output.write(`${printable(question)}\n${prompt.draw()}`);
    return new Promise((resolve) => {
      onAnswer = resolve;
    });
  });
}
