import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { HostName, HostSetup } from "@gromit/hosts";
import { rules } from "../wiring.js";

/** With absolute paths, since a host that is started from a menu has another PATH than the shell. */
export async function setupFor(host: HostName, { brief }: { brief?: boolean } = {}): Promise<HostSetup> {
  const command = [process.execPath, realpathSync(fileURLToPath(new URL("../bin.js", import.meta.url)))];
  const GROMIT_HOME = process.env.GROMIT_HOME && (await rules()).workspace;
  const { openSetup } = await import("@gromit/hosts/setup");
  return openSetup(host, { command, env: { ...process.env, GROMIT_HOME }, brief });
}

/** Runs a hook's command as a host would, on a file with one rule. Gives what is wrong, if anything is. */
export function proveHook(command: string): string | undefined {
  const cwd = realpathSync(mkdtempSync(join(tmpdir(), "gromit-proof-")));
  try {
    // It stands for a repository, so that no rule above it is read.
    writeFileSync(join(cwd, ".git"), "");
    writeFileSync(join(cwd, "HAWK.md"), "The hook works.");
    const call = { session_id: cwd, cwd, tool_name: "Read", tool_input: { file_path: join(cwd, "file") } };
    // Every host's hook answers Cursor's payloads.
    const input = JSON.stringify({ ...call, cursor_version: "0", hook_event_name: "postToolUse" });
    const env = { ...process.env, GROMIT_DISABLE: "" };
    const { stdout, stderr, error } = spawnSync(command, {
      shell: true,
      cwd,
      env,
      input,
      encoding: "utf8",
      timeout: 20_000,
    });
    return stdout?.includes("The hook works.")
      ? undefined
      : (error?.message ?? (stderr.trim() || "It delivered no rule."));
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
}
