import { getErrorMessage } from "@gromit/errors/internal";
import * as z from "zod";
import type { Tool } from "../contract.js";
import { defineTool, running } from "./define.js";

export const SUB_AGENTS = "agents";
const MAX_BATCH = 10;

/** `owners` says which of the batch wrote each file first, and so is the only one that may. */
export type RunSubAgent = (
  task: string,
  batch: { number: number; owners: Map<string, number>; signal?: AbortSignal },
) => Promise<string>;

export function subAgentsTool(runSubAgent: RunSubAgent): Tool {
  return defineTool({
    name: SUB_AGENTS,
    description:
      "Runs independent tasks side by side, each in an agent that sees only its own text. No two may write one file.",
    input: z.object({ tasks: z.array(z.string().min(1)).min(1).max(MAX_BATCH) }),
    access: () => ({ reads: "." }),
    prepare: running(async ({ tasks }, signal) => {
      const owners = new Map<string, number>();
      const reports = await Promise.all(
        tasks.map((task, at) =>
          runSubAgent(task, { number: at + 1, owners, signal }).catch(
            (error) => `It failed: ${getErrorMessage(error)}`,
          ),
        ),
      );
      signal?.throwIfAborted();
      return reports.map((report, at) => `Agent ${at + 1}: ${report}`).join("\n\n");
    }),
  });
}
