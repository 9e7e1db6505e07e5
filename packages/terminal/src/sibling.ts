import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";

/** The command line that starts one of our commands: the one installed beside this, or else the one on the path. */
export function findSibling(name: "plan" | "agent"): string[] {
  const beside = join(realpathSync(process.argv[1] ?? "."), `../../../${name}-cli/dist/bin.js`);
  return existsSync(beside) ? [process.execPath, beside] : [`gromit-${name}`];
}
