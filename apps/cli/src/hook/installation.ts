import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { InstallOptions } from "@gromit/hosts";
import { rules } from "../wiring.js";

/** How a host runs this program. Paths are absolute, since one that is started from a menu has another PATH. */
export async function describeInstallation(): Promise<InstallOptions> {
  const script = realpathSync(fileURLToPath(new URL("../bin.js", import.meta.url)));
  const GROMIT_HOME = process.env.GROMIT_HOME && (await rules()).workspace;
  return {
    command: [process.execPath, script],
    env: { ...process.env, GROMIT_HOME },
    runShell: (command, options) => spawnSync(command, { ...options, shell: true, encoding: "utf8" }),
  };
}
