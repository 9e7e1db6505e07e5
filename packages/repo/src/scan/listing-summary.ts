import { createHash } from "node:crypto";
import type { ListedPath, Listing, ListingOutput } from "../git/list-paths.js";
import type { RowTable } from "./row-table.js";

/** What git's listing says beyond a scan's rows. While git prints the same, the two stand for it, and it isn't parsed. */
export interface ListingSummary extends Omit<Listing, "paths"> {
  /** Of what git printed. */
  readonly hash: string;
  /** The repositories inside this one. */
  readonly nested: readonly ListedPath[];
  /** The other listed paths that have no row, since nothing was found there. */
  readonly absent: readonly ListedPath[];
}

/** A sparse checkout can leave out most of a repository, and a summary is saved again after every edit. */
const MAX_SAVED_PATHS = 1000;

export function hashListing({ bytes, stderr }: ListingOutput): string {
  return createHash("sha256").update(`${stderr}\0`).update(bytes).digest("base64url");
}

export function summarizeListing(
  { paths, ...rest }: Listing,
  hash: string,
  { places }: RowTable,
): ListingSummary {
  const nested = paths.filter((entry) => entry.nested);
  const absent = paths.filter((entry) => !entry.nested && !places.has(entry.path));
  return { ...rest, hash, nested, absent };
}

export function isWorthSaving({ nested, absent, skipWorktree }: ListingSummary): boolean {
  return nested.length + absent.length + skipWorktree.length <= MAX_SAVED_PATHS;
}
