import { stripVTControlCharacters } from "node:util";
import type { Finished } from "@gromit/process/contract";
import { REDACTED } from "@gromit/text";
import * as z from "zod";
import type { Tool } from "../contract.js";
import { defineTool, refuse } from "./define.js";
import { COMMAND_LIMITS, runInShell } from "./shell.js";
import type { ToolContext } from "./tool-context.js";

const KEPT_ON_INTERRUPT = 30_000;
export const SECONDS = { usual: 120, most: COMMAND_LIMITS.timeoutMs / 1000 };

/** Its last word often names the file that it prints, which tells how values are written there. */
export const guessPrintedFile = (command: string) => command.trim().split(/\s/).at(-1) ?? "";

export function bashTool(toolContext: ToolContext): Tool {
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
        async run(signal, onOutput) {
          let soFar = "";
          function takeOutput(text: string): void {
            soFar = (soFar + text).slice(-KEPT_ON_INTERRUPT);
            onOutput?.(text);
          }
          const limits = { ...COMMAND_LIMITS, timeoutMs: seconds * 1000, signal, onOutput: takeOutput };
          const { code, timedOut, output } = await runInShell(toolContext, command, limits).catch((error) => {
            if (!signal?.aborted || soFar === "") throw error;
            // In whole lines, since half of a secret wouldn't be recognised as one.
            const output = soFar.length < KEPT_ON_INTERRUPT ? soFar : soFar.replace(/^.*\n?/, "");
            return { code: null, timedOut: false, output };
          });
          const text = stripVTControlCharacters(output).trimEnd();
          const said = toolContext.redact?.(text, guessPrintedFile(command)) ?? text;
          const end =
            signal?.aborted && code === null ? "[interrupted]" : describeEnd({ code, timedOut }, seconds);
          return {
            text: [said, end].filter(Boolean).join("\n") || "[no output]",
            failed: code !== 0,
            exitCode: code,
          };
        },
      };
    },
  });
}

function describeEnd({ code, timedOut }: Pick<Finished, "code" | "timedOut">, seconds: number): string {
  if (timedOut) return `[ended after ${seconds} s]`;
  return code === 0 ? "" : `[exit code ${code}]`;
}
