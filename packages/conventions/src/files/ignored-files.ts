// "Never commit @secrets.yml" reads as an import. A file that is shared through git is written by others,
// so it may not bring in what its reader keeps out of git.
import { lstatSync } from "node:fs";
import { join } from "node:path";
import { foldersAbove, getFileName } from "@gromit/text/internal";
import type { ReadingOptions } from "../contract.js";
import { LOCAL_RULE_FILES } from "../vendors/sources.js";

interface Reference {
  /** The file that has the import, or the link. Both paths are from the root. */
  readonly from: string;
  readonly to: string;
}

/** Why an import or a link may not be followed, if it leads from a shared file to an ignored one. */
export function findIgnoredProblem(
  { from, to }: Reference,
  isIgnored: NonNullable<ReadingOptions["isIgnored"]>,
): string | undefined {
  const name = getFileName(to).toLowerCase();
  if (LOCAL_RULE_FILES.some((local) => local.toLowerCase() === name)) return undefined;
  const isTargetIgnored = isIgnored(to);
  if (isTargetIgnored === false || isIgnored(from) === true) return undefined;
  return isTargetIgnored ? `git ignores ${to}` : `git can't say whether it ignores ${to}`;
}

/** The symbolic link nearest to the root on the way to a file, which may be the file itself. */
export function findFirstLink(root: string, path: string): string | undefined {
  const steps = [path, ...foldersAbove(path).slice(0, -1)];
  return steps.findLast((step) => lstatSync(join(root, step), { throwIfNoEntry: false })?.isSymbolicLink());
}
