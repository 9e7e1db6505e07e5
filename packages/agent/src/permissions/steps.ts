import { resolve } from "node:path";
import type { Script } from "./parse-shell.js";
import { resolveRealPath } from "./real-path.js";

export const MAX_FOLDERS = 32;

/** One command of a script. */
export interface Step {
  readonly words: readonly string[];
  /** Every folder that it may run in. With `MAX_FOLDERS` of them, there may be more. */
  readonly folders: readonly string[];
  /** Its input is surely another command's output. */
  readonly isPiped: boolean;
}

/** A script's commands, and every folder that any of them may run in. */
export function listSteps({ commands, operators }: Script, start: readonly string[]) {
  // In `cd a && b`, `b` runs in `a` or not at all. Anywhere else, a `cd` may have failed or been passed over.
  const isChain = commands.every(([name], at) => {
    const isInPipeline = operators[at] === "|" || operators[at + 1] === "|";
    const isChained = at === 0 || operators[at] === "&&" || operators[at] === "|";
    return isChained && !(name === "cd" && isInPipeline);
  });

  let current = start;
  let all = start;
  const steps = commands.map((words, at): Step => {
    const step = { words, folders: current, isPiped: operators[at] === "|" };
    const [name, target, ...more] = words;
    if (name === "cd" && target) {
      current = enterFolder(isChain ? current : all, target);
      all = [...new Set([...all, ...current])].slice(0, MAX_FOLDERS);
      if (more.length > 0 || target.startsWith("-")) current = all;
    }
    return step;
  });
  return { steps: isChain ? steps : steps.map((step) => ({ ...step, folders: all })), folders: all };
}

/** After a link, the shell takes `..` by the name, and if that fails, by where the link leads. */
function enterFolder(folders: readonly string[], target: string): string[] {
  const entered = folders.flatMap((from) => [
    resolve(from, target),
    resolveRealPath(resolveRealPath("/", from), target),
  ]);
  return [...new Set(entered)].slice(0, MAX_FOLDERS);
}
