import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import type { Warning } from "@gromit/errors";
import { createHookMemory, getHooksFolder, type HookMemory, logFault } from "@gromit/hosts/internal";
import type { Packet } from "@gromit/memory";
import { openRules, redactSecrets } from "@gromit/memory/rules";

/** The warnings that mean that a hook delivered less than it should. `doctor` finds faults in rule files itself. */
const WORTH_LOGGING = ["PROJECT_UNREADABLE", "WORKSPACE_UNWRITABLE"];

export function wireHook(): { memory: HookMemory; folder: string } {
  const onWarning = ({ code, message }: Warning) =>
    void (WORTH_LOGGING.includes(code) && logFault(folder, message));
  const rules = openRules({ onWarning });
  const folder = getHooksFolder(rules.workspace);

  const memory = createHookMemory<Packet>({
    rules,
    redact: redactSecrets,
    openMemory: async (options) => (await import("@gromit/memory")).openMemory({ ...options, onWarning }),
    renderPacket: async (packet) => (await import("@gromit/memory")).renderPacket(packet),
    startRefresh({ name, root }) {
      const { spawn }: typeof import("node:child_process") = createRequire(import.meta.url)(
        "node:child_process",
      );
      const job = fileURLToPath(new URL("./refresh-worker.js", import.meta.url));
      // With none of the hook's pipes, or the host would wait for the job to close them.
      spawn(process.execPath, [job, name, root], { detached: true, stdio: "ignore", windowsHide: true })
        .on("error", (error) => logFault(folder, `The background job didn't start: ${error.message}`))
        .unref();
    },
  });
  return { memory, folder };
}
