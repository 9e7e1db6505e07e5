import { existsSync } from "node:fs";
import { fromStart, textOrStdin } from "@gromit/terminal";
import type { Command } from "commander";

/** A task needs no quotes. Beside one that has them, a path was meant for `--file` or `--in`, as when a shell expands a glob. */
export function readTask(words: readonly string[], command: Command): Promise<string> {
  const { file, in: within } = command.opts();
  const hasWholeTask = words.length > 1 && words.some((word) => word === "-" || /\s/.test(word));
  const stray =
    (file ?? within) && hasWholeTask && words.find((word) => existsSync(fromStart(command, word)));
  if (stray)
    command.error(`error: ${stray} would become part of the task. Each --file or --in takes one path.`);
  return textOrStdin(words.join(" "));
}
