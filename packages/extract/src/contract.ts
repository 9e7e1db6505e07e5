import type { Warn, Warning } from "@gromit/errors/contract";
import type { Fact, FactDraft, ListedFile, SourceFile } from "@gromit/fact/contract";

export interface RepoReader {
  /** In order of path. */
  readonly files: readonly SourceFile[];
  /** Decoded and redacted. Resolves to undefined for a file that is absent or isn't text. */
  readText(path: string): Promise<string | undefined>;
}

/** For code that looks at no file's length or hash, and so needn't run again when only those change. */
export interface ListingReader extends Pick<RepoReader, "readText"> {
  readonly files: readonly ListedFile[];
}

export interface ExtractContext {
  /** Holds only the files that match the extractor's `inputs`. */
  readonly repo: RepoReader;
  readonly signal: AbortSignal;
  readonly warn: Warn;
}

export interface Extractor {
  readonly name: string;
  /** Change it whenever the same files could give other facts. */
  readonly version: string;
  /** Globs of the files that it reads. It runs again only when one of those changes. */
  readonly inputs: readonly string[];
  /** Identical contents yield identical facts. Never writes, and never runs the repository's code. */
  extract(context: ExtractContext): Promise<readonly FactDraft[]>;
}

/** What one extractor found. Fit for JSON. */
export interface Extraction {
  readonly extractor: string;
  readonly version: string;
  readonly facts: readonly Fact[];
  readonly warnings: readonly Warning[];
  readonly failed: boolean;
}
