import type { FileSummary, SymbolSummary } from "@gromit/memory/contract";
import { listSome } from "@gromit/text/internal";
import * as z from "zod";
import type { Tool } from "../contract.js";
import type { GivenPacket } from "../memory/packets.js";
import { defineTool, running } from "./define.js";
import { toRealPath } from "./project-files.js";
import type { ToolContext } from "./tool-context.js";

const BRIEF_BUDGET = 4000;
const ALREADY_GIVEN = "\nWhat you already have is left out.";
const MAX_PLACES_NAMED = 5;

export function memoryTools(toolContext: ToolContext): Tool[] {
  const { memory, permissions } = toolContext;
  const ofProject = { isReadOnly: true, access: () => ({ reads: "." }) };
  const listShown = (paths: readonly string[]) => paths.filter((path) => !permissions.hides(path));
  const task = z.object({ task: z.string().min(1) });

  return [
    defineTool({
      ...ofProject,
      name: "find",
      description:
        "Ranks the files for a task, symbol or error. Better than grep when you don't know the words.",
      input: task,
      prepare: running(async ({ task }, signal) => {
        const { files, weak, unsearched = [] } = await memory.find(task, { signal });
        const lines = files
          .filter(({ path }) => !permissions.hides(path))
          .map(({ path, symbols }) =>
            [path, ...symbols.map(({ name, start_line }) => `${name}:${start_line}`)].join(" "),
          );
        const places = unsearched
          .filter(({ path }) => !permissions.hides(path))
          .map(({ path, reason }) => `${path} (${reason})`);
        if (places.length > 0) lines.push(`Not searched: ${listSome(places, MAX_PLACES_NAMED)}.`);
        return [...(weak ? ["Nothing matches well."] : []), ...lines].join("\n");
      }),
    }),

    defineTool({
      name: "show",
      description: "A file's definitions, imports, importers and tests.",
      input: z.object({ path: z.string() }),
      isReadOnly: true,
      access: ({ path }) => ({ reads: path }),
      prepare: running(async ({ path }, signal) => {
        const file = await memory.show<FileSummary | SymbolSummary>(toRealPath(toolContext, path), {
          signal,
        });
        // Permission was given for this path, which a target such as `file:name` only starts with.
        if ("definitions" in file || permissions.hides(file.path))
          return "Give the path of a file, with nothing after it.";
        return JSON.stringify({
          ...file,
          imports: listShown(file.imports),
          imported_by: listShown(file.imported_by),
          tests: listShown(file.tests),
          links: file.links?.filter((link) => !permissions.hides(link.path)),
        });
      }),
    }),

    defineTool({
      ...ofProject,
      name: "brief",
      description: "The code, rules and test command for another task.",
      input: task,
      prepare({ task }) {
        let given: GivenPacket | undefined;
        return {
          async run(signal) {
            given = await toolContext.packets.compile(task, { budget: BRIEF_BUDGET, signal });
            return { text: given.text + (given.isTrimmed ? ALREADY_GIVEN : ""), rulesFor: given.rulesFor };
          },
          onDelivered: (text) => given && toolContext.packets.noteDelivery(given.packet, text),
        };
      },
    }),
  ];
}
