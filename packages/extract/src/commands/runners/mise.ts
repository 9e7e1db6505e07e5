import { getTable, getText, getTexts, getValue } from "@gromit/text/internal";
import { parseToml } from "../../formats/toml.js";
import { positional } from "../launchers.js";
import type { Task, TaskRunner } from "./task.js";

export const mise: TaskRunner = {
  program: "mise",
  files: ["mise.toml", ".mise.toml", ".config/mise.toml", "mise/config.toml", ".mise/config.toml"],
  call: (name) => ["run", name],
  called: (args) =>
    positional(args)
      .filter((arg) => !/^r(?:un)?$/.test(arg))
      .slice(0, 1),
  beforeArguments: " --",

  async parse(text) {
    const { value, lineOf } = await parseToml(text);
    const tasks = Object.entries(getTable(value, "tasks")).map(([name, task]): Task => {
      // A task may be one command, a list of them, or a table.
      const isShort = typeof task === "string" || Array.isArray(task);
      const steps = [isShort ? task : (getValue(task, "run") ?? getValue(task, "file"))].flat();
      const folder = getText(task, "dir")?.replace(/^\{\{ ?(?:config_root|cwd) ?\}\}\/?/, "");
      const recipe = steps.flatMap((step) => getText(step) ?? []).join("\n");
      return {
        name,
        prerequisites: getTexts([
          getValue(task, "depends"),
          steps.filter((step) => typeof step === "object"),
        ]),
        recipe: folder ? `cd ${folder}\n${recipe}` : recipe,
        variables: Object.entries({ ...getTable(value, "env"), ...getTable(task, "env") }),
        start_line: lineOf("tasks", name),
        hidden:
          ["hide", "confirm", "interactive"].some((key) => getValue(task, key)) ||
          /\{\{ ?arg\(|\barg "</.test(recipe + getText(task, "usage")),
      };
    });
    return { tasks, defaults: ["default"] };
  },
};
