import type { Finished } from "@gromit/process/contract";

/** The files whose text a command can show, beyond those that it names. */
export interface ShownFiles {
  /** Absolute. They need not exist. */
  readonly files: readonly string[];
  /** Why there may be more. */
  readonly unknown?: string;
}

/** The result of a command that lists names. It is `pending` until that has been run, and undefined if it can't be. */
export type Probe = (folder: string, words: readonly string[]) => Finished | "pending" | undefined;

export const NO_FILES: ShownFiles = { files: [] };
export const NOT_LISTED_YET: ShownFiles = { files: [], unknown: "its files haven't been listed" };

export const splitNames = (listing: string) => listing.split("\0").filter((name) => name !== "");

export function joinShownFiles(parts: readonly ShownFiles[]): ShownFiles {
  return {
    files: parts.flatMap(({ files }) => files),
    unknown: parts.find(({ unknown }) => unknown)?.unknown,
  };
}
