import { existsSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Memory } from "@gromit/memory";
import { git } from "../checkout.js";
import { measureShareAmong, type Task } from "../tasks.js";

const FILES_READ = 10;

/** Makes the largest edit of a fix, and gives the share of its other files that `brief --changed` then names. */
export async function measureRipple(task: Task, memory: Memory): Promise<number | undefined> {
  if (Object.keys(task.gold).length < 2) return undefined;
  return withLargestEdit(task, memory.root, async (edited, others) => {
    const { files } = await memory.briefChanged();
    const named = files.map(({ path }) => path).filter((path) => path !== edited);
    return measureShareAmong(others, named.slice(0, FILES_READ));
  });
}

/** Calls `use` while the file of which a fix changed most lines is as that left it. */
export async function withLargestEdit<Result>(
  { gold, fix }: Task,
  root: string,
  use: (edited: string, others: readonly string[]) => Promise<Result>,
): Promise<Result | undefined> {
  const [edited, ...others] = Object.entries(gold)
    .sort(([, left], [, right]) => right.length - left.length)
    .map(([path]) => path);
  if (!fix || !edited || !existsSync(join(root, edited))) return undefined;

  const [file, original] = [join(root, edited), join(root, ".git/original")];
  const isKept = git(root, "ls-tree", fix, "--", edited) !== "";
  renameSync(file, original);
  try {
    if (isKept) writeFileSync(file, git(root, "show", `${fix}:${edited}`));
    return await use(edited, others);
  } finally {
    rmSync(file, { force: true });
    renameSync(original, file);
  }
}
