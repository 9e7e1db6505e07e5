import { posix } from "node:path";
import { foldersAbove, getTable } from "@gromit/text/internal";
import type { ProjectFiles } from "../../commands/project-files.js";
import { parseToml } from "../../formats/toml.js";
import { declaredRequirements } from "./requirements.js";

export interface Manager {
  readonly name: string;
  readonly lockfile?: string;
  /** Starts a program in the project's environment. */
  readonly run: string;
  readonly build: string;
}

const PIP: Manager = { name: "pip", run: "", build: "python -m build" };
const HATCH: Manager = { name: "hatch", run: "", build: "hatch build" };
const MANAGERS: readonly Manager[] = [
  { name: "uv", lockfile: "uv.lock", run: "uv run ", build: "uv build" },
  { name: "poetry", lockfile: "poetry.lock", run: "poetry run ", build: "poetry build" },
  { name: "pdm", lockfile: "pdm.lock", run: "pdm run ", build: "pdm build" },
  { ...PIP, name: "pipenv", lockfile: "Pipfile.lock", run: "pipenv run " },
];

const PACKAGE_OF: Readonly<Record<string, string>> = { poe: "poethepoet" };

export const PYTHON_MANAGER_INPUTS = [
  `**/{pyproject.toml,${MANAGERS.map(({ lockfile }) => lockfile).join(",")}}`,
];

/** The nearest lockfile decides, and without one, the manifest's settings. */
export function chooseManager(folder: string, manifest: unknown, project: ProjectFiles): Manager {
  const tools = getTable(manifest, "tool");
  const locked = foldersAbove(`${folder}/x`).flatMap((above) =>
    MANAGERS.filter(({ lockfile = "" }) => project.has(above, lockfile)),
  );
  // PDM's and hatch's build backends have settings too, in projects that don't use the rest.
  const isSet = (name: string) =>
    Object.keys(getTable(tools, name)).some((key) => !/^(?:build|version|metadata)$/.test(key));
  return locked[0] ?? [...MANAGERS, HATCH].find(({ name }) => isSet(name)) ?? PIP;
}

/** What to put before a program: the manager, if the project requires the program, and otherwise nothing. */
export async function chooseLauncher(
  program: string,
  folder: string,
  project: ProjectFiles,
): Promise<string> {
  const parsed = await parseToml((await project.textOf(folder, "pyproject.toml")) ?? "").catch(
    () => undefined,
  );
  if (!parsed) return "";
  const { all } = declaredRequirements({ ...parsed, path: posix.join(folder, "pyproject.toml") });
  const isRequired = all.some(({ text }) => [PACKAGE_OF[program] ?? program, `${program}-uv`].includes(text));
  return isRequired ? chooseManager(folder, parsed.value, project).run : "";
}
