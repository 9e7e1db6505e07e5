// Memory lists the files that an agent's ignore file hides, but never reads them. Nor may the planner.

import { GromitError } from "@gromit/errors";
import type { Memory } from "@gromit/memory/contract";

/** Such as "hidden from agents by .cursorignore". Undefined if the file isn't hidden. */
export async function findWhyHidden(memory: Memory, path: string): Promise<string | undefined> {
  if ((await memory.hashes()).get(path) !== null) return undefined;
  const { skipped } = await memory.show(`${memory.root}/${path}`);
  return skipped?.startsWith("hidden") ? skipped : undefined;
}

/** A patch's context, and the reason why a patch doesn't fit, would both quote the file. */
export async function assertNotHidden(memory: Memory, path: string): Promise<void> {
  const reason = await findWhyHidden(memory, path);
  if (reason)
    throw new GromitError("PATH_LOCKED", `${path} is ${reason}.`, { remedy: "Leave it to a person." });
}
