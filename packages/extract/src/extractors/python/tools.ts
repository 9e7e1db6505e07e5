import type { Citation, FactDraft } from "@gromit/fact/contract";
import { getValue } from "@gromit/text/internal";
import { defaultCommand } from "../../commands/command-fact.js";
import type { Found } from "../../formats/code.js";
import type { Parsed } from "../../formats/parsed.js";
import { citeKey } from "../manifest-facts.js";
import { type Manager, startTool } from "./manager.js";

interface Linter {
  readonly name: string;
  /** Files that only it reads. */
  readonly files: readonly string[];
  run(settings: unknown): string;
}

/** Best first. */
const LINTERS: readonly Linter[] = [
  {
    name: "ruff",
    files: ["ruff.toml", ".ruff.toml"],
    // With `fix = true` in its settings, a plain `ruff check` rewrites files. Those in its own files aren't read.
    run: (settings) => `ruff check${!settings || getValue(settings, "fix") ? " --no-fix" : ""}`,
  },
  { name: "flake8", files: [".flake8"], run: () => "flake8" },
  {
    name: "mypy",
    files: ["mypy.ini", ".mypy.ini"],
    run: (settings) => (getValue(settings, "files") ? "mypy" : "mypy ."),
  },
];

export const LINTER_FILES = LINTERS.flatMap(({ files }) => files);

export interface PythonProject {
  readonly cwd: string;
  readonly manager: Manager;
  /** It is a package, which its tests import as it is installed. */
  readonly isInstalled: boolean;
  /** Its pyproject.toml, setup.cfg and tox.ini. */
  readonly settings: readonly Parsed[];
  readonly requirements: readonly Found[];
  findFile(names: readonly string[]): Citation | undefined;
}

/** Where a project configures or requires a tool, and its settings if they are in a shared file. */
export function findTool(
  { name, files }: Pick<Linter, "name" | "files">,
  { settings, requirements, findFile }: PythonProject,
) {
  const [section] = settings.flatMap((file) =>
    (file.path.endsWith(".toml") ? [["tool", name]] : [[name], [`tool:${name}`]]).flatMap((keys) => {
      const value = getValue(file.value, ...keys);
      return value ? [{ value, evidence: citeKey(file, ...keys) }] : [];
    }),
  );
  const ownFile = findFile(files);
  const evidence = section?.evidence ?? ownFile ?? requirements.find(({ text }) => text === name)?.evidence;
  return evidence && { evidence, settings: section?.value ?? (ownFile ? undefined : {}) };
}

export function listLintCommands(project: PythonProject): FactDraft[] {
  return LINTERS.flatMap((linter, at) => {
    const found = findTool(linter, project);
    if (!found) return [];
    const run = startTool(linter.name, project.manager, project.settings[0]) + linter.run(found.settings);
    return defaultCommand("lint", run, found.evidence, {
      name: linter.name,
      cwd: project.cwd,
      bonus: -1 - at / 2,
    });
  });
}
