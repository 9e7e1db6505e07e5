import { posix } from "node:path";
import {
  foldersAbove,
  getTable,
  getText,
  getTexts,
  getValue,
  shellQuote,
  type Table,
} from "@gromit/text/internal";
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

/** What to put before a tool that a project requires. uv installs only its default groups unless it is told of another. */
export function startTool(name: string, manager: Manager, manifest: { value: Table } | undefined): string {
  if (manager.name !== "uv") return manager.run;
  const { value } = manifest ?? {};
  const groups = getTable(value, "dependency-groups");
  // A plugin, such as pytest-cov, brings its tool.
  const requires = (list: unknown) =>
    getTexts(list).some((text) => text.toLowerCase().split(/\W/)[0] === name.split("-")[0]);
  const stated = getValue(value, "tool", "uv", "default-groups");
  const installed = new Set(stated === "all" ? Object.keys(groups) : getTexts(stated ?? "dev"));
  // A set's loop also visits what is added during it.
  for (const group of installed)
    for (const entry of Object.values(getTable(groups, group)))
      installed.add(getText(entry, "include-group") ?? group);
  const byDefault = [
    getValue(value, "project", "dependencies"),
    getValue(value, "tool", "uv", "dev-dependencies"),
  ];
  if (requires([byDefault, [...installed].map((group) => groups[group])])) return manager.run;

  for (const [option, lists] of [
    ["--group", groups],
    ["--extra", getTable(value, "project", "optional-dependencies")],
  ] as const) {
    const holders = Object.keys(lists).filter((each) => requires(lists[each]));
    const holder = holders.find((each) => /^(?:test|dev)/.test(each)) ?? holders[0];
    if (holder) return `${manager.run}${option} ${shellQuote(holder)} `;
  }
  return manager.run;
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
  return isRequired
    ? startTool(PACKAGE_OF[program] ?? program, chooseManager(folder, parsed.value, project), parsed)
    : "";
}
