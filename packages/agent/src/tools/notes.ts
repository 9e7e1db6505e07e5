import { describeRecalled, describeRemembered } from "@gromit/fact/internal";
import * as z from "zod";
import type { Tool } from "../contract.js";
import { defineTool, refuse, running } from "./define.js";
import { createExclusion } from "./project-files.js";
import type { ToolContext } from "./tool-context.js";

const AUTHOR = "gromit-agent";

export function noteTools(toolContext: ToolContext): Tool[] {
  const { memory, permissions } = toolContext;
  const exclude = createExclusion(toolContext);
  // A note changes no file and runs nothing, so whoever may read the project may write one.
  const access = () => ({ reads: "." });

  function assertMayChange(): void {
    if (permissions.mode === "plan") throw refuse("The mode is read-only.");
  }

  return [
    defineTool({
      name: "remember",
      description:
        "Keeps a note for later tasks: one thing that cost effort to learn, and that the code doesn't say.",
      input: z.object({ note: z.string(), cite: z.array(z.string()).optional().describe("path:first-last") }),
      access,
      prepare: running(async ({ note, cite }, signal) => {
        assertMayChange();
        return describeRemembered(await memory.remember(note, { cite, by: AUTHOR, exclude, signal }));
      }),
    }),

    defineTool({
      name: "recall",
      description: "Searches those notes.",
      input: z.object({ words: z.string() }),
      isReadOnly: true,
      access,
      prepare: running(async ({ words }, signal) =>
        describeRecalled(await memory.recall(words, { exclude, signal })),
      ),
    }),

    defineTool({
      name: "forget",
      description: "Deletes a note that proved wrong.",
      input: z.object({ id: z.string() }),
      // It can't be undone, so it is asked about by its own name.
      access: () => ({}),
      prepare: running(async ({ id }) => `Forgot ${(await memory.forget(id, { keepReviewed: true })).id}.`),
    }),
  ];
}
