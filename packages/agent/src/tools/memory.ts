import * as z from "zod";
import type { Tool } from "../contract.js";
import { defineTool, running } from "./define.js";
import { realOf, type Worksite } from "./worksite.js";

const BRIEF_BUDGET = 4000;

export function memoryTools(worksite: Worksite): Tool[] {
  const { memory, permissions } = worksite;
  const ofProject = { isReadOnly: true, access: () => ({ reads: "." }) };
  const task = z.object({ task: z.string().min(1) });

  return [
    defineTool({
      ...ofProject,
      name: "find",
      description:
        "Ranks the files for a task, symbol or error. Better than grep when you don't know the words.",
      input: task,
      prepare: running(async ({ task }, signal) => {
        const { files, weak } = await memory.find(task, { signal });
        const lines = files
          .filter(({ path }) => !permissions.hides(path))
          .map(({ path, symbols }) =>
            [path, ...symbols.map(({ name, start_line }) => `${name}:${start_line}`)].join(" "),
          );
        return [...(weak ? ["Nothing matches well."] : []), ...lines].join("\n");
      }),
    }),

    defineTool({
      name: "show",
      description: "A file's definitions, imports, importers and tests.",
      input: z.object({ path: z.string() }),
      isReadOnly: true,
      access: ({ path }) => ({ reads: path }),
      prepare: running(async ({ path }, signal) =>
        JSON.stringify(await memory.show(realOf(worksite, path), { signal })),
      ),
    }),

    defineTool({
      ...ofProject,
      name: "brief",
      description: "The code, rules and test command for another task.",
      input: task,
      prepare: running(async ({ task }, signal) =>
        worksite.show(await memory.brief(task, { budget: BRIEF_BUDGET, exclude: permissions.hides, signal })),
      ),
    }),
  ];
}
