import { chmodSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "./folders.js";

/** Ends each process that follows `/pid`, and with `/t` its descendants, but only if it is forced with `/f`. */
const TASKKILL = `#!${process.execPath}
const args = process.argv.slice(2);
const table = require("child_process").execFileSync("ps", ["-A", "-o", "pid=", "-o", "ppid="], { encoding: "utf8" });
const ids = new Set(args.filter((_, at) => args[at - 1] === "/pid"));
const rows = table.trim().split("\\n").map((row) => row.trim().split(/ +/));
if (args.includes("/t")) for (const id of ids) for (const [pid, parent] of rows) if (parent === id) ids.add(pid);
if (args.includes("/f")) for (const id of ids) process.kill(Number(id), "SIGKILL");
`;

/** A value for `SystemRoot`: Windows's own, and elsewhere a folder with an imitation of its `taskkill`. */
export function provideSystemRoot(): string | undefined {
  if (process.platform === "win32") return process.env.SystemRoot;
  const folder = tempFolder({ "System32/taskkill.exe": TASKKILL });
  chmodSync(join(folder, "System32/taskkill.exe"), 0o755);
  return folder;
}

/** For `node -e`. It starts a second process, which prints its id. Both end by themselves within a minute. */
export const START_GRANDCHILD = `require("child_process").spawn(
  process.execPath,
  ["-e", "console.log(String(process.pid)); setTimeout(() => {}, 60000)"],
  { stdio: "inherit", detached: process.platform === "win32" },
)`;
