// Turborepo and Nx run a package's script after the tasks that it depends on, such as its siblings' builds.
import { posix } from "node:path";
import {
  foldersAbove,
  getFileName,
  getFolder,
  getTable,
  getText,
  getTexts,
  getValue,
  indexBy,
  shellQuote,
  splitShell,
} from "@gromit/text/internal";
import type { ExtractContext } from "../../contract.js";
import { parseJson } from "../../formats/json.js";
import { type Parsed, readParsed } from "../../formats/parsed.js";
import type { PackageManager } from "./package-manager.js";

export const TASK_GRAPH_INPUTS = ["**/{turbo.json,turbo.jsonc,nx.json}"];

/** Only its name tells of a task in another package. */
const HAZARDOUS_TASK = /\b(?:db|database|migrat\w+|seed|reset|push|deploy|publish)\b(?!:generate)/;

export interface TaskGraph {
  /** Whether a script has Turborepo or Nx run a task that depends on one which is never offered. */
  startsHazard(script: string): boolean;
  /** The command that runs a member's script after what it depends on. Undefined if that is nothing, or is never offered. */
  findCommand(manifest: Parsed, script: string, manager: PackageManager): string | undefined;
}

export async function readTaskGraph(context: ExtractContext): Promise<TaskGraph> {
  const settings = new Map<string, unknown>();
  for (const { path } of context.repo.files.filter((file) =>
    /^(?:turbo\.jsonc?|nx\.json)$/.test(getFileName(file.path)),
  ))
    settings.set(path.replace(/\.jsonc?$/, ""), (await readParsed(context, path, parseJson))?.value);

  const tasks = [...settings.values()].flatMap((file) =>
    ["tasks", "pipeline", "targetDefaults"].flatMap((key) => Object.entries(getTable(file, key))),
  );
  const toName = (task: string) => task.replace(/^\^|^[^#]*#/, "");
  const tasksByName = indexBy(tasks, ([task]) => [toName(task)]);
  function dependsOnHazard(name: string): boolean {
    const reached = new Set([name]);
    // A set's loop also visits what is added during it.
    for (const each of reached)
      for (const [, task] of tasksByName.get(each) ?? [])
        for (const next of getTexts(task, "dependsOn")) reached.add(toName(next));
    return [...reached].slice(1).some((each) => HAZARDOUS_TASK.test(each));
  }

  return {
    startsHazard: (script) =>
      splitShell(script).some(
        ({ words }) => words.some((word) => /^(?:turbo|nx)$/.test(word)) && words.some(dependsOnHazard),
      ),

    findCommand(manifest, script, { execFromRoot }) {
      const name = getText(manifest.value, "name");
      const folder = getFolder(manifest.path);
      if (!name || folder === "." || dependsOnHazard(script)) return undefined;
      const listAbove = (tool: string) =>
        foldersAbove(manifest.path).map((each) => settings.get(posix.join(each, tool)));
      const hasDependencies = (tasks: readonly unknown[]) =>
        getTexts(tasks.map((task) => getValue(task, "dependsOn")).find(Array.isArray)).length > 0;

      const turboTasks = listAbove("turbo").flatMap((file) =>
        [`${name}#${script}`, script].map(
          (key) => getValue(file, "tasks", key) ?? getValue(file, "pipeline", key),
        ),
      );
      if (hasDependencies(turboTasks))
        return `${execFromRoot} turbo run ${shellQuote(script)} ${shellQuote(`--filter=${name}`)}`;
      const nxTasks = [
        getValue(manifest.value, "nx", "targets", script),
        ...listAbove("nx").map((file) => getValue(file, "targetDefaults", script)),
      ];
      const project = getText(manifest.value, "nx", "name") ?? name;
      return hasDependencies(nxTasks)
        ? `${execFromRoot} nx run ${shellQuote(`${project}:${script}`)}`
        : undefined;
    },
  };
}
