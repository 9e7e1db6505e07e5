// Questions that are asked below a command's output, outside any view.
import { printable } from "@gromit/text/internal";
import type { Key } from "../keyboard/key.js";
import { withKeyboard } from "../keyboard/keyboard.js";
import { clearProgress } from "../progress.js";
import { exitOnSignal } from "../signals/signals.js";
import { type Consent, createWordPrompt, type Prompt } from "./prompts.js";

const ERASE_LINE = "\r\u001b[K";

/** Questions take turns, or one key would answer several. */
let lastQuestion: Promise<unknown> = Promise.resolve();

/** For a question that the user's own command leads to. It is answered with a typed `y` or `n`. */
export function confirm(question: string): Promise<boolean> {
  return askInTurn(`${question} [y/N]`, createWordPrompt());
}

/** For a question that can come up at any moment. No text answers it. */
export async function askPermission(question: string): Promise<Consent> {
  // Its editor measures text with tables that are slow to load, and most commands never ask.
  const { createPermissionPrompt } = await import("./permission-prompt.js");
  return askInTurn(question, createPermissionPrompt());
}

function askInTurn<Answer extends Consent>(question: string, prompt: Prompt<Answer>): Promise<Answer> {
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

async function ask<Answer extends Consent>(question: string, prompt: Prompt<Answer>): Promise<Answer> {
  const output = process.stderr;
  const drawPrompt = () => prompt.draw(output.columns || 80);
  let onAnswer: ((answer: Answer) => void) | undefined;

  function onKey(key: Key): void {
    if (key.name === "ctrl-c") interrupt();
    else if (onAnswer) press(key);
    else prompt.pressEarly(key);
  }

  function press(key: Key): void {
    const answer = prompt.press(key);
    if (answer === undefined) {
      output.write(ERASE_LINE + drawPrompt());
      return;
    }
    output.write(`${ERASE_LINE}${describeAnswer(answer)}\n`);
    onAnswer?.(answer);
    onAnswer = undefined;
  }

  return withKeyboard({ output, onKey }, () => {
    clearProgress();
    output.write(`${printable(question)}\n${drawPrompt()}`);
    return new Promise<Answer>((resolve) => {
      onAnswer = resolve;
    });
  });
}

function describeAnswer(answer: Consent): string {
  if (typeof answer === "object") return `No: ${printable(answer.reason)}`;
  return answer ? "Yes" : "No";
}
