import { isAbsolute, join } from "node:path";
import type { ProofCommand } from "@gromit/plan";
import type { Machine } from "../../contract.js";
import { withoutGitDir } from "../../source/git.js";
import { copyOuterGoWorkspace } from "./go-workspace.js";
import { findManagedEnvironment } from "./python-environments.js";
import { guardPythonImports } from "./python-guard.js";
import { type Relocation, relocateEnv, relocateText } from "./relocate.js";

interface Setting extends Relocation {
  /** The patched files, from the root. */
  readonly changed: readonly string[];
  readonly signal?: AbortSignal;
}

/** Gives a command the folder and the environment in which it tests the copy, and not the repository. */
export async function prepareCommand(command: ProofCommand, setting: Setting, machine: Machine) {
  const { root, copy, changed, signal } = setting;
  const originalCwd = join(root, command.cwd);
  const cwd = join(copy, command.cwd);

  const original = withoutGitDir(machine.env);
  const managed = await findManagedEnvironment(command.run, { cwd: originalCwd, signal }, machine);
  const env = { ...relocateEnv(managed ? { ...original, VIRTUAL_ENV: managed } : original, setting) };
  env.PWD = cwd;
  env.CI = "true";
  env.GOWORK = (await copyOuterGoWorkspace(originalCwd, original, setting)) ?? env.GOWORK;

  // What the copy installs or builds in a shared folder would later pass for the repository's own.
  const isShared = (path = "") => isAbsolute(path) && !path.startsWith(copy);
  if (isShared(env.UV_PROJECT_ENVIRONMENT)) env.UV_NO_SYNC = "1";
  if (isShared(env.CARGO_TARGET_DIR)) env.CARGO_TARGET_DIR = undefined;

  const run = relocateText(command.run, setting);
  return { cwd, ...(await guardPythonImports({ run, env }, changed, setting)) };
}
