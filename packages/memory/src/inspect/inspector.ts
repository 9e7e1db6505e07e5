import type { Inspector, WorkspaceOptions } from "../contract.js";
import { wireParts } from "../parts.js";
import { openCell } from "../projects/attach.js";
import { openWorktree } from "../worktree/worktree.js";

/** For a program that manages cells itself. Others call `inspect` on a memory. */
export function createInspector(options: WorkspaceOptions = {}): Inspector {
  const parts = wireParts(options);
  return {
    async inspect(cell, how) {
      const { inspect } = await import("./inspect.js");
      return inspect(openWorktree(parts, await openCell(parts, cell)), how);
    },
  };
}
