// Finds the Python environments that a command may use, and whether they lead into the repository.

import { readdir, readFile } from "node:fs/promises";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { isGromitError } from "@gromit/errors";
import type { Machine } from "../../contract.js";
import { type Relocation, relocateText } from "./relocate.js";

const TIMEOUT_MS = 60_000;

/** These name an environment after the project's path, so in the copy they would make a new, empty one. */
const MANAGERS = [
  { runs: /\bpoetry run\b/, printEnvironment: ["poetry", "env", "info", "--path"] },
  { runs: /\bpipenv run\b/, printEnvironment: ["pipenv", "--venv"] },
];

const EDITABLE_INSTALL = /\.pth$|\.egg-link$|^_.*\.py$/;

/** The environment that a command's manager would use in `cwd`, which is in the repository itself. */
export async function findManagedEnvironment(
  command: string,
  { cwd, signal }: { cwd: string; signal?: AbortSignal },
  { run, env }: Machine,
): Promise<string | undefined> {
  const manager = MANAGERS.find(({ runs }) => runs.test(command));
  if (!manager) return undefined;
  try {
    const { code, stdout } = await run(manager.printEnvironment, { cwd, env, timeoutMs: TIMEOUT_MS, signal });
    const path = stdout.trim().split("\n").at(-1) ?? "";
    return code === 0 && isAbsolute(path) ? path : undefined;
  } catch (error) {
    // The command itself will say that the manager is missing.
    if (isGromitError(error, "COMMAND_FAILED")) return undefined;
    throw error;
  }
}

/** A file by which an active environment, or one on the `PATH`, imports from the repository and not its copy. */
export async function findEditableInstall(
  env: Machine["env"],
  relocation: Relocation,
): Promise<string | undefined> {
  const onPath = (env.PATH ?? env.Path ?? "").split(delimiter).map((folder) => dirname(folder));
  const prefixes = [env.VIRTUAL_ENV, env.CONDA_PREFIX, env.UV_PROJECT_ENVIRONMENT, ...onPath];
  for (const prefix of new Set(prefixes)) {
    if (!prefix || !isAbsolute(prefix)) continue;
    // Windows has one `Lib`, with no folder for the version.
    const libraries = [...(await listFiles(join(prefix, "lib"), /^(?:python|pypy)\d/)), join(prefix, "Lib")];
    for (const library of libraries) {
      for (const file of await listFiles(join(library, "site-packages"), EDITABLE_INSTALL)) {
        const text = await readFile(file, "utf8").catch(() => "");
        if (relocateText(text, relocation) !== text) return file;
      }
    }
  }
  return undefined;
}

/** What we can't read, Python can't import from either. */
async function listFiles(folder: string, pattern: RegExp): Promise<string[]> {
  const names = await readdir(folder).catch(() => []);
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}
