import { getTable, getText, getTexts } from "@gromit/text/internal";
import { parseJson } from "../../formats/json.js";
import { positional } from "../launchers.js";
import type { TaskRunner } from "./task.js";

export const denoTask: TaskRunner = {
  program: "deno",
  files: ["deno.json", "deno.jsonc"],
  call: (name) => ["task", name],
  called: (args) => (args[0] === "task" ? positional(args).slice(1, 2) : []),
  beforeArguments: "",
  isPlainShell: true,

  async parse(text) {
    const { value, lineOf } = await parseJson(text);
    const tasks = Object.entries(getTable(value, "tasks")).map(([name, task]) => ({
      name,
      prerequisites: getTexts(task, "dependencies"),
      recipe: getText(task) ?? getText(task, "command") ?? "",
      start_line: lineOf("tasks", name),
    }));
    return { tasks, defaults: [] };
  },
};
