import { isAbsolute } from "node:path";
import type { Session } from "../contract.js";
import type { Checkpoints } from "./checkpoints.js";

/** Stands for any file, while it isn't known which have changed. Its proof is the project's whole test command. */
const WHOLE_PROJECT = ".";

interface Options {
  readonly session: Session;
  readonly checkpoints: Checkpoints;
  save(): Promise<void>;
  onChange(paths: readonly string[]): void;
}

export type ChangedFiles = ReturnType<typeof trackChangedFiles>;

/** Every change passes through here, to be checkpointed and to await its proof. */
export function trackChangedFiles({ session, checkpoints, save, onChange }: Options) {
  const proof = { unproven: new Set(session.unproven), hasFailed: session.proof_failed ?? false };
  const { unproven } = proof;

  function noteChanges(paths: readonly string[]): void {
    for (const path of paths.filter((each) => !isAbsolute(each))) {
      unproven.add(path);
      proof.hasFailed = false;
    }
  }

  return {
    /** `hasFailed` means that it failed, and that nothing has been changed since. */
    proof,

    async edit(...[edit, write]: Parameters<Checkpoints["recordEdit"]>): Promise<void> {
      noteChanges([edit.path]);
      await checkpoints.recordEdit(edit, write);
    },

    /** Runs a call that may change files without saying which. */
    async watch<T>(work: () => Promise<T>): Promise<T> {
      // Saved first, so that no crash leaves a change that the proof doesn't know of.
      const wasWholeDue = unproven.has(WHOLE_PROJECT);
      unproven.add(WHOLE_PROJECT);
      await save();
      return checkpoints.recordWork(work, (paths) => {
        if (!wasWholeDue) unproven.delete(WHOLE_PROJECT);
        noteChanges(paths);
        onChange(paths);
      });
    },

    /** A file that is back as it was needs no proof. */
    noteRestored(paths: readonly string[]): void {
      const stillChanged = new Set(checkpoints.listUnproven().map(({ path }) => path));
      for (const path of paths) if (!stillChanged.has(path)) unproven.delete(path);
    },
  };
}
