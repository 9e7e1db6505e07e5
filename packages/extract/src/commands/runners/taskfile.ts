import { tableAt, textAt, textsAt, valueAt } from "@gromit/text/internal";
import { parseYaml } from "../../formats/yaml.js";
import type { Task, TaskRunner } from "./task.js";

const TEMPLATE = /\{\{\s*(?:\.(\w+))?.*?(?:\}\}|$)/gs;

export const taskfile: TaskRunner = {
  program: "task",
  files: ["Taskfile", "taskfile"].flatMap((stem) =>
    ["yml", "yaml", "dist.yml", "dist.yaml"].map((end) => `${stem}.${end}`),
  ),

  async parse(text) {
    const { value, lineOf } = await parseYaml(text);
    const tasks = Object.entries(tableAt(value, "tasks")).map(([name, task]): Task => {
      // A task may be one command, a list of them, or a table.
      const isShort = typeof task === "string" || Array.isArray(task);
      const steps = [isShort ? task : (valueAt(task, "cmds") ?? valueAt(task, "cmd"))].flat();
      const deps = Object.values(tableAt(task, "deps"));
      const recipe = steps.flatMap((step) => textAt(step) ?? textAt(step, "cmd") ?? []).join("\n");
      const folder = textAt(task, "dir");
      const fill = (_: string, variable = "") =>
        textAt(task, "vars", variable) ?? textAt(value, "vars", variable) ?? "";
      return {
        name,
        prerequisites: [
          ...deps.flatMap((dep) => textAt(dep) ?? []),
          ...[...deps, ...steps].flatMap((step) => textAt(step, "task") ?? []),
        ],
        recipe: `${folder ? `cd ${folder}\n` : ""}${recipe}`.replace(TEMPLATE, fill),
        start_line: lineOf("tasks", name),
        hidden:
          name.includes("*") ||
          ["internal", "prompt", "watch"].some((key) => valueAt(task, key)) ||
          textsAt(task, "requires").length > 0,
      };
    });
    return { tasks, defaults: ["default"] };
  },
};
