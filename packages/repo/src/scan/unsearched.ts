import { compareText, foldersAbove } from "@gromit/text/internal";
import type { RepoFile, UnsearchedPlace } from "../contract.js";
import type { ListingSummary } from "./listing-summary.js";
import { UNREADABLE } from "./scanner.js";

/** The repositories inside this one, and what couldn't be read. A folder stands for all that is in it. */
export function findUnsearched(listing: ListingSummary, files: readonly RepoFile[]): UnsearchedPlace[] {
  const submodules = new Set(listing.submodules);
  const nestedReasons = new Map<string, string>();
  for (const { path, nested } of listing.nested) if (nested) nestedReasons.set(path, nested);

  const reasons = new Map<string, UnsearchedPlace["reason"]>();
  for (const path of listing.unreadableFolders) reasons.set(path, "unreadable");
  for (const { path, skipped } of files) {
    if (skipped === undefined) continue;
    if (skipped.startsWith(UNREADABLE)) reasons.set(path, "unreadable");
    // A file may have taken a submodule's place, and be skipped for a reason of its own.
    else if (skipped === nestedReasons.get(path))
      reasons.set(path, submodules.has(path) ? "submodule" : "nested repository");
  }

  const isInAnother = (path: string) =>
    path !== "." && foldersAbove(path).some((folder) => reasons.has(folder));
  return [...reasons]
    .map(([path, reason]) => ({ path, reason }))
    .filter(({ path }) => !isInAnother(path))
    .sort((left, right) => compareText(left.path, right.path));
}
