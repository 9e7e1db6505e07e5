import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isAbsent } from "@gromit/errors/internal";
import { splitLines } from "@gromit/text/internal";
import type { GitResult } from "./run-git.js";

/** How much of its origin a clone holds. Both are empty for a whole one. */
export interface CloneExtent {
  /** The commits whose parents a shallow clone lacks. */
  readonly shallowCuts: ReadonlySet<string>;
  /** A partial clone marks each pack that it has fetched with one of these files. */
  readonly promisorFiles: readonly string[];
}

/** What git says, in one version or another, of a tree that it may not fetch. */
const MISSING_TREE = /unable to read tree|not a tree object|could not read|from promisor remote/i;

export function readCloneExtent(commonDir: string): CloneExtent {
  const shallow = unlessAbsent(() => readFileSync(join(commonDir, "shallow"), "utf8")) ?? "";
  const packFiles = unlessAbsent(() => readdirSync(join(commonDir, "objects", "pack"))) ?? [];
  return {
    shallowCuts: new Set(splitLines(shallow)),
    promisorFiles: packFiles.filter((name) => name.endsWith(".promisor")).sort(),
  };
}

/** Whether a command failed only because a partial clone hasn't fetched a tree. */
export function lacksTrees({ promisorFiles }: CloneExtent, { code, stderr }: GitResult): boolean {
  return code !== 0 && promisorFiles.length > 0 && MISSING_TREE.test(stderr);
}

function unlessAbsent<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (isAbsent(error)) return undefined;
    throw error;
  }
}
