import { existsSync, readFileSync, statSync } from "node:fs";
import { GromitError, getErrorMessage } from "@gromit/errors/internal";
import { realPath, writeAtomically } from "@gromit/files";
import { isReport } from "@gromit/guide/internal";
import { workTreeAround } from "@gromit/repo/internal/work-tree";
import { pathWithin } from "@gromit/text/internal";
import type { Worktree } from "../worktree/worktree.js";

/** Far above any report. A larger file isn't read to find out. */
const MAX_REPORT_BYTES = 256 * 1024 * 1024;

/** A report may go anywhere outside the repository, and may replace only another report. */
export function assertReportOutput({ repo, cell }: Worktree, output: string): void {
  const target = realPath(output);
  const isInRepository =
    [repo.root, repo.commonDir, cell.repoPath].some((folder) => pathWithin(folder, target)) ||
    workTreeAround(target)?.commonDir === repo.commonDir;
  if (isInRepository) {
    throw new GromitError(
      "INVALID_ARGUMENT",
      `${output} is inside the repository, which Gromit never writes to.`,
      {
        remedy: "Give a path outside it, or none.",
      },
    );
  }
  if (mayReplace(target)) return;
  throw new GromitError(
    "FILE_UNWRITABLE",
    `${output} exists and isn't a Gromit report, so it was left alone.`,
    {
      remedy: "Give the path of a new file, or delete that one first.",
    },
  );
}

export function writeReportTo(worktree: Worktree, output: string, html: string): void {
  // Again, since a first inspection takes a while.
  assertReportOutput(worktree, output);
  try {
    writeAtomically(realPath(output), html, { isRebuildable: true });
  } catch (error) {
    throw new GromitError("FILE_UNWRITABLE", `${output} can't be written: ${getErrorMessage(error)}`, {
      remedy: "Give another path.",
      cause: error,
    });
  }
}

function mayReplace(path: string): boolean {
  if (!existsSync(path)) return true;
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > MAX_REPORT_BYTES) return false;
  // An empty file is what `mktemp` makes, and has nothing to lose.
  return stats.size === 0 || isReport(readFileSync(path, "utf8"));
}
