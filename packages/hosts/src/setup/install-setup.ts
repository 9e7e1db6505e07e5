import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GromitError } from "@gromit/errors";
import type { HostName, InstallOptions, SettingsChange } from "../contract.js";
import { openSetup } from "./open-setup.js";

const TRIAL_RULE = "The hook works.";
const TRIAL_TIMEOUT_MS = 20_000;

/** Tries the hook's command, and only if that works writes the host's settings. `steps` are left to the user. */
export function installSetup(
  host: HostName,
  options: InstallOptions,
): { changes: SettingsChange[]; steps: readonly string[] } {
  const hook = openSetup(host, options)
    .installed()
    .find(({ words }) => words.includes("hook"));
  const { brief = hook?.words.includes("--brief"), attach = hook?.words.includes("--attach") ?? true } =
    options;
  const setup = openSetup(host, { ...options, brief, attach });
  const problem = findHookProblem(setup.hookCommand, options);
  if (problem) {
    const message = `Nothing was written, because \`${setup.hookCommand}\` doesn't work: ${problem}`;
    throw new GromitError("COMMAND_FAILED", message, { remedy: "Build or install Gromit again." });
  }
  return { changes: setup.write(), steps: setup.steps };
}

/** Runs the command as a host would, on a file with one rule. */
function findHookProblem(command: string, { env, runShell }: InstallOptions): string | undefined {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "gromit-proof-")));
  const cwd = join(folder, "project");
  try {
    mkdirSync(cwd);
    // It stands for a repository, so that no rule above it is read.
    writeFileSync(join(cwd, ".git"), "");
    writeFileSync(join(cwd, "HAWK.md"), TRIAL_RULE);
    const call = { session_id: cwd, cwd, tool_name: "Read", tool_input: { file_path: join(cwd, "file") } };
    // Every host's hook answers Cursor's payloads.
    const input = JSON.stringify({ ...call, cursor_version: "0", hook_event_name: "postToolUse" });
    const { stdout, stderr, error } = runShell(command, {
      cwd,
      input,
      // The usual workspace may lie in a repository of dotfiles.
      env: { ...env, GROMIT_DISABLE: "", GROMIT_HOME: join(folder, "workspace") },
      timeout: TRIAL_TIMEOUT_MS,
    });
    if (stdout?.includes(TRIAL_RULE)) return undefined;
    return error?.message ?? (stderr?.trim() || "It delivered no rule.");
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
