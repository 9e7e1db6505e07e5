import { getTable, getText, getTexts, getValue, shellQuote } from "@gromit/text/internal";
import { parseIni } from "../../formats/ini.js";
import { parseToml } from "../../formats/toml.js";
import { readAssignments } from "../environment.js";
import { dropPlaceholder, optionValues, type Task, type TaskList, type TaskRunner } from "./task.js";

/** The environment that uses whichever Python runs tox. Any other that has no section runs the same commands. */
const BASE = { name: "py", matches: /./ };
const POSITIONAL_ARGUMENTS = /\{posargs\b[^{}]*\}$/;
const CONDITION = /^([\w!{},.-]+):\s+(.*)/;

export const tox: TaskRunner = {
  program: "tox",
  files: ["tox.ini", "setup.cfg", "pyproject.toml", "tox.toml"],
  installedBy: "python",
  makesEnvironment: true,
  call: (name) => ["-e", name],
  beforeArguments: " --",
  hasPlaceholder: true,
  called: (args) => optionValues(args, /-e/),
  parse: (text, file) => (file.endsWith(".toml") ? fromToml(text, file) : fromIni(text)),
};

async function fromToml(text: string, file: string): Promise<TaskList> {
  const { value, lineOf } = await parseToml(text);
  const root = file === "pyproject.toml" ? ["tool", "tox"] : [];
  const legacy = getText(value, ...root, "legacy_tox_ini");
  if (legacy) {
    const { tasks, defaults } = await fromIni(legacy);
    const start_line = lineOf(...root, "legacy_tox_ini");
    return { tasks: tasks.map((task) => ({ ...task, start_line })), defaults };
  }

  function readTask(identity: Pick<Task, "name" | "matches">, ...keys: string[]): Task[] {
    const commands = getValue(value, ...root, ...keys, "commands");
    if (!Array.isArray(commands)) return [];
    const words = (command: unknown) =>
      [command].flat().flatMap((word) => getText(word) ?? getTexts(word, "default"));
    const recipe = commands.map((command) => words(command).map(fill).map(shellQuote).join(" ")).join("\n");
    const variables = Object.entries({
      ...getTable(value, ...root, "env_run_base", "set_env"),
      ...getTable(value, ...root, ...keys, "set_env"),
    });
    return [
      { ...identity, recipe, variables, prerequisites: [], start_line: lineOf(...root, ...keys, "commands") },
    ];
  }
  const named = Object.keys(getTable(value, ...root, "env")).flatMap((name) =>
    readTask({ name }, "env", name),
  );
  const listed = getTexts(value, ...root, "env_list");
  return { tasks: [...readTask(BASE, "env_run_base"), ...named], defaults: [BASE.name, ...listed] };
}

async function fromIni(text: string): Promise<TaskList> {
  const { value, lineOf } = await parseIni(text);
  const tasks = Object.keys(value).flatMap((section): Task[] => {
    const commands = getText(value, section, "commands");
    if (!commands || !/^testenv(?::|$)/.test(section)) return [];
    const lines = commands.replaceAll("\\\n", " ").split("\n").map(readCondition);
    const inherit = (key: string) => getText(value, section, key) ?? getText(value, "testenv", key) ?? "";
    const folder = (inherit("changedir") || inherit("change_dir")).replace(
      /^\{tox_?(?:inidir|root)\}\/?/,
      "",
    );
    const task = (name: string): Task => {
      const keepApplying = (some: typeof lines) =>
        some.flatMap(({ factors, command }) => (applies(factors, name) ? [command] : []));
      const script = [...(folder ? [`cd ${folder}`] : []), ...keepApplying(lines)].join("\n");
      const assignments = keepApplying(
        (inherit("setenv") || inherit("set_env")).split("\n").map(readCondition),
      );
      const withoutPlaceholder = dropPlaceholder(script, POSITIONAL_ARGUMENTS);
      return {
        name,
        recipe: fill(script),
        recipeForArguments: withoutPlaceholder && fill(withoutPlaceholder),
        variables: readAssignments(assignments.map((line) => line.replace(/ ?= ?/, "="))),
        prerequisites: [],
        start_line: lineOf(section, "commands"),
      };
    };
    if (section !== "testenv") return expand(section.slice("testenv:".length).trim()).map(task);
    // A line such as `lint: flake8` makes an environment of its factor.
    const factors = new Set(lines.flatMap((line) => line.factors.filter((each) => /^(?!py)\w+$/.test(each))));
    return [{ ...task(BASE.name), ...BASE }, ...[...factors].map(task)];
  });
  const settings = value.tox ?? value["tox:tox"];
  const listed = getText(settings, "env_list") ?? getText(settings, "envlist") ?? "";
  return { tasks, defaults: [BASE.name, ...listed.split(/[\s,]+/)] };
}

function readCondition(line: string): { factors: string[]; command: string } {
  const [, factors, command = line] = CONDITION.exec(line) ?? [];
  return { factors: factors?.split(",") ?? [], command };
}

function applies(factors: readonly string[], name: string): boolean {
  const holds = (factor: string) =>
    factor.startsWith("!")
      ? factor !== `!${name}`
      : name.split("-").includes(factor) || (name === BASE.name && factor.startsWith("py"));
  return factors.length === 0 || factors.some(holds);
}

/** `{lint,format}` names two environments, and of `py{311,312}-unit` the first will do. */
function expand(name: string): string[] {
  return /^\{[^{}]*\}$/.test(name)
    ? name.slice(1, -1).split(/, ?/)
    : [name.replace(/\{([^,{}]*)(?:,[^{}]*)?\}/g, "$1")];
}

function fill(command: string): string {
  return command
    .replace(/^[-!] ?/gm, "")
    .replace(/\{(?:envpython|env_python)\}/g, "python")
    .replace(/\{posargs:?([^{}]*)\}/g, "$1");
}
