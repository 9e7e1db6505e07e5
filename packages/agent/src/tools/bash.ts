import { stripVTControlCharacters } from "node:util";
import { isGromitError } from "@gromit/errors";
import { REDACTED } from "@gromit/text";
import * as z from "zod";
import type { Tool } from "../contract.js";
import { sandboxFor } from "../permissions/sandbox.js";
import { defineTool, refuse } from "./define.js";
import type { Worksite } from "./worksite.js";

export const SECONDS = { usual: 120, most: 600 };
/** These would wait for a person, or make `cd` and the shell do what the command doesn't say. */
const QUIET = {
  GIT_PAGER: "cat",
  PAGER: "cat",
  GIT_TERMINAL_PROMPT: "0",
  GIT_OPTIONAL_LOCKS: "0",
  CDPATH: "",
  BASH_ENV: "",
};

export function bashTool(worksite: Worksite): Tool {
  const { memory, run, redact, sandbox, permissions, protectedPaths = [] } = worksite;
  const { root } = memory;
  const env = { ...worksite.env, ...QUIET, PWD: root };

  async function confinement(): Promise<string[]> {
    if (!sandbox?.enabled) return [];
    const files = await memory.files();
    return sandboxFor({
      ...sandbox,
      root,
      home: worksite.env.HOME,
      files,
      protectedPaths,
      hides: permissions.hides,
    });
  }

  return defineTool({
    name: "bash",
    description: "Runs a command in the project's root. Nothing that it starts outlives it.",
    input: z.object({
      command: z.string().min(1),
      timeout_seconds: z.int().min(1).max(SECONDS.most).optional(),
    }),
    access: ({ command }) => ({ command }),
    prepare({ command, timeout_seconds: seconds = SECONDS.usual }) {
      if (command.includes(REDACTED))
        throw refuse(`${REDACTED} stands for a secret, and means nothing to a command.`);
      return {
        async run(signal) {
          const line = [...(await confinement()), "bash", "-c", command];
          const { code, timedOut, output } = await run(line, {
            cwd: root,
            env,
            timeoutMs: seconds * 1000,
            signal,
          }).catch((error) => {
            if (!sandbox?.enabled || !isGromitError(error, "COMMAND_FAILED")) throw error;
            throw refuse(
              "The sandbox is on, and bubblewrap is not installed, so nothing was run.",
              "Tell the user.",
            );
          });
          // Its last word often names the file that it prints, which tells how values are written there.
          const text = stripVTControlCharacters(output).trimEnd();
          const said = redact?.(text, command.trim().split(/\s/).at(-1) ?? "") ?? text;
          const end = timedOut ? `[ended after ${seconds} s]` : code === 0 ? "" : `[exit code ${code}]`;
          return { text: [said, end].filter(Boolean).join("\n") || "[no output]", failed: code !== 0 };
        },
      };
    },
  });
}
