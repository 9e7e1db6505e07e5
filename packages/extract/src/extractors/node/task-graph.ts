// Turborepo and Nx run a package's script after the tasks that it depends on, such as its siblings' builds.
import { posix } from "node:path";
import {
  foldersAbove,
  getFileName,
  getFolder,
  getText,
  getTexts,
  getValue,
  shellQuote,
} from "@gromit/text/internal";
import type { ExtractContext } from "../../contract.js";
import { parseJson } from "../../formats/json.js";
import { type Parsed, readParsed } from "../../formats/parsed.js";
import type { PackageManager } from "./package-manager.js";

export const TASK_GRAPH_INPUTS = ["**/{turbo.json,turbo.jsonc,nx.json}"];

export interface TaskGraph {
  /** The command that runs a member's script after what it depends on. Undefined if it depends on nothing. */
  findCommand(manifest: Parsed, script: string, manager: PackageManager): string | undefined;
}

export async function readTaskGraph(context: ExtractContext): Promise<TaskGraph> {
  const settings = new Map<string, unknown>();
  for (const { path } of context.repo.files.filter((file) =>
    /^(?:turbo\.jsonc?|nx\.json)$/.test(getFileName(file.path)),
  ))
    settings.set(path.replace(/\.jsonc?$/, ""), (await readParsed(context, path, parseJson))?.value);

  return {
    findCommand(manifest, script, { execFromRoot }) {
      const name = getText(manifest.value, "name");
      const folder = getFolder(manifest.path);
      if (!name || folder === ".") return undefined;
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
