import { positional } from "../launchers.js";
import type { Task, TaskRunner } from "./task.js";

const QUOTED = /"[^"\n]*"|'[^'\n]*'/g;
const VARIABLE = /^(?:export\s+)?([\w-]+)\s*:=\s*(["'])(.*?)\2\s*(?:#.*)?$/gm;
const RECIPE = /^@?([a-z_][\w-]*)(?![\w-])([^:]*):(?!=)([^#]*)/i;
const INTERPOLATION = /\{\{((?:(?!\{\{).)*?)\}\}/gs;
const KEPT_BACK = /\b(?:private|confirm|windows)\b/;

export const just: TaskRunner = {
  program: "just",
  files: ["justfile", "Justfile", "JUSTFILE", ".justfile"],
  isPlainShell: true,
  // The words after the first may be its arguments.
  called: (args) => positional(args).slice(0, 1),

  parse(text) {
    const values = new Map([...text.matchAll(VARIABLE)].map(([, name, , value]) => [name, value]));
    const fill = (recipe: string) =>
      recipe.replace(INTERPOLATION, (_, name: string) =>
        name.trim() === "just_executable()" ? "just" : (values.get(name.trim()) ?? ""),
      );
    const isUnfilled = (line: string) =>
      line.includes("#!") ||
      [...line.matchAll(INTERPOLATION)].some(
        ([, name = ""]) => !values.has(name.trim()) && !/^(?:args|flags)$/i.test(name.trim()),
      );
    const exportsAll = /^set export\b/m.test(text);
    const exported = [...text.matchAll(VARIABLE)].filter(([line]) => exportsAll || line.startsWith("export"));
    const variables = exported.map(([, name = "", , value]) => [name, value] as const);
    const hasSettings = /^set (?:dotenv-|shell|working-directory)/m.test(text);
    const tasks: Task[] = [];
    let attributes = "";
    let line = 1;

    // Each item starts at the margin, and takes the indented lines below it.
    for (const item of text.split(/(?<=\n)(?<!\\\n)(?=\S)/)) {
      const [header = "", ...body] = item.replaceAll("\\\n", " ").trimEnd().split("\n");
      const [, name, parameters = "", after = ""] = RECIPE.exec(header.replace(QUOTED, "''")) ?? [];
      if (name) {
        const needsArguments = parameters.split(/\s+/).some((each) => /^[+$]*[\w-]+$/.test(each));
        tasks.push({
          name,
          prerequisites: after.replace(/\(\s*([\w-]+)[^)]*\)?/g, "$1").match(/[\w-]+/g) ?? [],
          recipe: fill(body.map((each) => each.replace(/^[\s@-]+/, "")).join("\n")),
          variables,
          needsRunner: hasSettings || attributes.includes("working-directory") || body.some(isUnfilled),
          start_line: line,
          end_line: line + item.trimEnd().split("\n").length - 1,
          hidden: needsArguments || name.startsWith("_") || KEPT_BACK.test(attributes),
        });
      }
      if (header.startsWith("[")) attributes += header.replace(QUOTED, "");
      else if (!header.startsWith("#")) attributes = "";
      line += item.split("\n").length - 1;
    }
    return { tasks, defaults: tasks.slice(0, 1).map(({ name }) => name) };
  },
};
