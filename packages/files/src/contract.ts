/** Takes a relative path with forward slashes. */
export type PathMatcher = (path: string) => boolean;

export interface GlobOptions {
  readonly ignoreCase?: boolean;
}

export interface ScopeOptions extends GlobOptions {
  /** A glob with no slash matches in the top folder only, and not at any depth. */
  readonly isAnchored?: boolean;
  /** `*.Tests` covers a folder of such a name too, as in .gitignore. Otherwise an extension means files. */
  readonly extensionsCoverFolders?: boolean;
}

/** Parts are written one after another, which saves joining large ones in memory. */
export type FileContent = string | Uint8Array | readonly Uint8Array[];

/** New content that is written whole, and not yet in its place. */
export interface Draft {
  /** Puts it in place, in one step. */
  commit(): void;
  /** Removes what is left of the draft. A committed file stays. */
  discard(): void;
}

export interface WriteOptions {
  /** The new file's permissions, whatever the umask. */
  readonly mode?: number;
  /** Fail with EEXIST if the file exists. Of racing writers, exactly one succeeds. */
  readonly mustBeNew?: boolean;
  /** The content can be made again, so don't wait for the disk, nor for a reader that keeps the old file open. */
  readonly isRebuildable?: boolean;
  /** Where to write first, on the same disk. A writer that holds a lock can reuse one name, and so clear what a crash left. */
  readonly draft?: string;
}
