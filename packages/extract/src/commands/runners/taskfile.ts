import { getTable, getText, getTexts, getValue } from "@gromit/text/internal";
import { parseYaml } from "../../formats/yaml.js";
import type { Task, TaskRunner } from "./task.js";

const TEMPLATE = /\{\{\s*(?:\.(\w+))?.*?(?:\}\}|$)/gs;

export const taskfile: TaskRunner = {
  program: "task",
  files: ["Taskfile", "taskfile"].flatMap((stem) =>
    ["yml", "yaml", "dist.yml", "dist.yaml"].map((end) => `${stem}.${end}`),
  ),

  isPlainShell: true,

  async parse(text) {
    const { value, lineOf } = await parseYaml(text);
    const tasks = Object.entries(getTable(value, "tasks")).map(([name, task]): Task => {
      // A task may be one command, a list of them, or a table.
      const isShort = typeof task === "string" || Array.isArray(task);
      const steps = [isShort ? task : (getValue(task, "cmds") ?? getValue(task, "cmd"))].flat();
      const deps = Object.values(getTable(task, "deps"));
      const recipe = steps.flatMap((step) => getText(step) ?? getText(step, "cmd") ?? []).join("\n");
      const folder = getText(task, "dir");
      const fill = (_: string, variable = "") =>
        getText(task, "vars", variable) ?? getText(value, "vars", variable) ?? "";
      return {
        name,
        prerequisites: [
          ...deps.flatMap((dep) => getText(dep) ?? []),
          ...[...deps, ...steps].flatMap((step) => getText(step, "task") ?? []),
        ],
        recipe: `${folder ? `cd ${folder}\n` : ""}${recipe}`.replace(TEMPLATE, fill),
        variables: Object.entries({ ...getTable(value, "env"), ...getTable(task, "env") }),
        needsRunner:
          [value, task].some((each) => getValue(each, "dotenv")) || /\{\{(?! ?\.CLI_ARGS)/.test(recipe),
        start_line: lineOf("tasks", name),
        hidden:
          name.includes("*") ||
          ["internal", "prompt", "watch"].some((key) => getValue(task, key)) ||
          getTexts(task, "requires").length > 0,
      };
    });
    return { tasks, defaults: ["default"] };
  },
};
