// An entry of its own, for a tool that needs the planner's copies of a work tree, and nothing else of it.
import type { ProofCommand } from "@gromit/plan";
import type { Machine } from "./contract.js";
import { withScratchCopy } from "./workbench/scratch-copy.js";
import { prepareCommand } from "./workbench/verify/prepare-command.js";

interface LentCopy {
  readonly root: string;
  prepare(command: ProofCommand, changed: readonly string[]): ReturnType<typeof prepareCommand>;
}

/** Gives what the agent takes as `withScratchCopy`. */
export function lendScratchCopies(root: string, machine: Machine) {
  return <T>(use: (copy: LentCopy) => Promise<T>, { signal }: { signal?: AbortSignal } = {}): Promise<T> => {
    const lend = (copy: string) =>
      use({
        root: copy,
        prepare: (command, changed) => prepareCommand(command, { root, copy, changed, signal }, machine),
      });
    return withScratchCopy(root, lend, { signal, trackTempFolder: machine.trackTempFolder });
  };
}
