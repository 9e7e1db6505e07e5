import { getTable, getText, getTexts, getValue } from "@gromit/text/internal";
import type { Parsed } from "../../formats/parsed.js";
import { parseToml } from "../../formats/toml.js";
import { positional } from "../launchers.js";
import { dropPlaceholder, type Task, type TaskRunner } from "./task.js";

const BODY_KEYS = ["cmd", "shell", "composite", "sequence", "ref"];

export const hatch: TaskRunner = {
  program: "hatch",
  files: ["hatch.toml", "pyproject.toml"],
  beforeArguments: "",
  hasPlaceholder: true,
  call: (name) => ["run", name],
  called: (args) =>
    positional(args)
      .filter((arg) => !arg.startsWith("+"))
      .slice(1, 2),

  async parse(text, file) {
    const manifest = await parseToml(text);
    const root = file === "hatch.toml" ? ["envs"] : ["tool", "hatch", "envs"];
    // Those that start with `hatch-` are behind hatch's own commands.
    const environments = Object.keys(getTable(manifest.value, ...root)).filter(
      (name) => !name.startsWith("hatch-"),
    );
    const tasks = environments.flatMap((name) =>
      readScripts(manifest, [...root, name, "scripts"], name === "default" ? "" : `${name}:`),
    );
    return { tasks, defaults: [] };
  },
};

export const pdm: TaskRunner = {
  program: "pdm",
  files: ["pyproject.toml"],
  call: (name) => ["run", name],
  beforeArguments: "",
  parse: async (text) => ({
    tasks: readScripts(await parseToml(text), ["tool", "pdm", "scripts"]),
    defaults: [],
  }),
};

/** Poetry has no scripts of this kind, so its projects use Poe the Poet. */
export const poe: TaskRunner = {
  program: "poe",
  files: ["pyproject.toml"],
  installedBy: "python",
  beforeArguments: "",
  parse: async (text) => ({
    tasks: readScripts(await parseToml(text), ["tool", "poe", "tasks"]),
    defaults: [],
  }),
};

/** In all three, a step that starts with another script's name calls that script. */
function readScripts({ value, lineOf }: Omit<Parsed, "path">, keys: readonly string[], prefix = ""): Task[] {
  const scripts = getTable(value, ...keys);
  const listScriptSteps = (script: unknown): string[] => {
    if (Array.isArray(script)) return script.flatMap(listScriptSteps);
    // Only `cmd` takes a list of words.
    if (Array.isArray(getValue(script, "cmd"))) return [getTexts(script, "cmd").join(" ")];
    const body = BODY_KEYS.map((key) => getValue(script, key)).find(Boolean);
    return body ? listScriptSteps(body) : [getText(script)?.replace(/^- /, "") ?? "python"];
  };
  return Object.entries(scripts).map(([name, script]) => {
    const steps = listScriptSteps(script).map((step) => step.replace(/\{args:?([^{}]*)\}/g, "$1"));
    const first = (step: string) => step.split(" ")[0] ?? "";
    const isCall = (step: string) => first(step) !== name && Object.hasOwn(scripts, first(step));
    return {
      name: prefix + name,
      prerequisites: steps.filter(isCall).map((step) => prefix + first(step)),
      recipe: steps.filter((step) => !isCall(step)).join("\n"),
      recipeForArguments: dropPlaceholder(listScriptSteps(script).join("\n"), /\{args\b[^{}]*\}$/),
      refusesArguments: steps.length > 1,
      variables: Object.entries(getTable(script, "env")),
      start_line: lineOf(...keys, name),
      hidden: /^(?:_|pre_|post_)/.test(name),
    };
  });
}
