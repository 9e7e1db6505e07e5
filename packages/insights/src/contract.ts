import type { ListedFile } from "@gromit/fact/contract";

/** A repository without its files' lengths and hashes, so that an edit to one doesn't change it. */
export interface ListingReader {
  /** In order of path. */
  readonly files: readonly ListedFile[];
  /** Resolves to undefined for a file that is absent or isn't text. */
  readText(path: string): Promise<string | undefined>;
}
