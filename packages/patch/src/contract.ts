/** Puts lines in the place of others. */
export interface Edit {
  /** How many lines of the old file come before it. */
  readonly start: number;
  readonly remove: number;
  /** Each with its line ending. */
  readonly insert: readonly string[];
}

export interface FileChange {
  readonly path: string;
  /** Where the file goes, if it is renamed. */
  readonly to?: string;
  /** Undefined for a new file. */
  readonly before?: string;
  /** Undefined for a deleted file. */
  readonly after?: string;
  /** In order, and apart. */
  readonly edits: readonly Edit[];
}

export interface Patch {
  /** One for each file. */
  readonly changes: readonly FileChange[];
  /** From the `Assumption:` lines around the diff. */
  readonly assumptions: readonly string[];
}

/** Hides secrets behind `[REDACTED]`, and keeps every line in its place. */
export type Redact = (text: string, path: string) => string;

export interface ReadOptions {
  /** A file's exact text, with its line endings and any BOM. Undefined if there is none. */
  read(path: string): Promise<string | undefined>;
  /** The file that is meant by hunks with no header. */
  readonly path?: string;
  /** How the patch's author saw the files. A redaction is matched, and never written. */
  readonly redact?: Redact;
}

export interface Replacement {
  readonly path: string;
  /** Must occur once, unless `all` is set. Line endings don't matter. */
  readonly old: string;
  readonly new: string;
  readonly all?: boolean;
}
