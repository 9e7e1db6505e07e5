import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Warning } from "@gromit/errors";
import { type HookMemory, logFault } from "@gromit/hosts";
import type { Memory, MemoryOptions } from "@gromit/memory";
import { openRules } from "@gromit/memory/rules";

/** The warnings that mean that a hook delivered less than it should. `doctor` finds faults in rule files itself. */
const WORTH_LOGGING = ["PROJECT_UNREADABLE", "WORKSPACE_UNWRITABLE"];
/** The agent has the task already, and gets the rules as it touches files. */
const PROMPT_SECTIONS = ["code", "doctrine", "risks", "proof-requirements"];

export const hostsFolderIn = (workspace: string) => join(workspace, "hosts");

export function wireHook(): { memory: HookMemory; folder: string } {
  const onWarning = ({ code, message }: Warning) =>
    void (WORTH_LOGGING.includes(code) && logFault(folder, message));
  const rules = openRules({ onWarning });
  const folder = hostsFolderIn(rules.workspace);

  async function ask<T>(options: MemoryOptions, use: (memory: Memory) => Promise<T>): Promise<T> {
    const memory = await (await import("@gromit/memory")).openMemory({ ...options, onWarning });
    return use(memory).finally(memory.close);
  }

  const memory: HookMemory = {
    ...rules,
    shortGuide: (repo, { signal }) => ask({ repo }, (opened) => opened.guide({ short: true, signal })),
    async brief(repo, task, options) {
      const packet = await ask({ repo, conventions: { discover: () => [] } }, (opened) =>
        opened.brief(task, options),
      );
      if (!packet.files.some(({ ranges }) => ranges.length > 0)) return undefined;
      const sections = packet.sections.filter(({ name }) => PROMPT_SECTIONS.includes(name));
      return (await import("@gromit/memory")).renderPacket({ ...packet, sections, omitted: [] });
    },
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
  };
  return { memory, folder };
}
