import type { Finished } from "@gromit/process/contract";
import { shellQuote } from "@gromit/text";
import type { RunProbe } from "../contract.js";
import type { Probe } from "./read-only/shown-files.js";

/**
 * Judging is synchronous. So a command is judged with the listings at hand, those that were missed are run,
 * and it is judged again. The results are kept for one command only, since the next may find other files.
 */
export function createProbes(run: RunProbe) {
  const results = new Map<string, Finished | undefined>();
  const missed = new Set<string>();

  const probe: Probe = (folder, words) => {
    const command = `cd ${shellQuote(folder)} && ${words.map(shellQuote).join(" ")}`;
    if (results.has(command)) return results.get(command);
    missed.add(command);
    return "pending";
  };

  return {
    probe,
    /** False if none was missed. */
    async runMissed(): Promise<boolean> {
      const commands = [...missed];
      missed.clear();
      for (const command of commands) results.set(command, await run(command));
      return commands.length > 0;
    },
  };
}
