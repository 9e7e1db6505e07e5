import type { Warn, Warning } from "@gromit/errors/contract";
import type { SourceFile } from "@gromit/fact/contract";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface RepoFile extends SourceFile {
  readonly size: number;
  /** What a user should be told about this file, once. */
  readonly warning?: Warning;
  /** For a symbolic link to a place in the repository, that place's path. Nothing need be there. */
  readonly linkTarget?: string;
}

/** What one snapshot passes to the next, so that unchanged files aren't read again. Opaque, and fit for JSON. */
export interface ScanState {
  readonly version: number;
  readonly languagesVersion?: string;
  readonly fingerprint: string;
  readonly listingFingerprint: string;
  readonly listing?: unknown;
  readonly overrides?: unknown;
  /** The bulk of it. It is the same object from one state to the next, while few files change. */
  readonly columns: unknown;
  readonly edits: readonly unknown[];
}

/** Another thread, which scans files from the last to the first. It may fail at any time, and is never waited for. */
export interface ScanHelper {
  /** What it has found since the last call. Opaque. */
  takeRows(): readonly unknown[];
  stop(): void;
}

/** The lines of a file that had a secret, as they were shown. They are counted from 0. */
export type RedactedLines = readonly (readonly [place: number, text: string])[];

/** Overrules the languages that are known by default. `createLanguageTable` of `@gromit/outline` gives one. */
export interface LanguageNames {
  /** Changes whenever an answer could. */
  readonly version: string;
  /** Undefined unless it is a source file, or a test, of one of these languages. */
  identify(path: string, text?: string): { readonly language: string; readonly isTest: boolean } | undefined;
}

/** A file or folder that may hold code, and that a search of the snapshot doesn't cover. */
export interface UnsearchedPlace {
  readonly path: string;
  readonly reason: "submodule" | "nested repository" | "unreadable";
}

/** The work tree at one moment: tracked and untracked files, without the ignored ones. */
export interface Snapshot {
  /** Null before the first commit. */
  readonly head: string | null;
  /** Equal for equal paths and content, committed or not. */
  readonly fingerprint: string;
  /** Equal for equal paths, languages and roles, so an ordinary edit leaves it as it is. */
  readonly listingFingerprint: string;
  /** In order of path. */
  readonly files: readonly RepoFile[];
  readonly paths: readonly string[];
  /** The files' hashes, each of one length, joined. Two snapshots can be compared by it in one step. */
  readonly hashes: string;
  /** The files that are new or different since the state that was passed in. */
  readonly changed: readonly RepoFile[];
  /** That state's fingerprint, if it had the same listing, so that `changed` is all that differs. */
  readonly editedSince?: string;
  /** The tracked paths that a sparse checkout leaves out, in order. A whole folder may be one entry, ending in "/". */
  readonly sparsePaths: readonly string[];
  /** The submodules' paths, in order. Each is one skipped entry of `files`, and nothing inside it is listed. */
  readonly submodules: readonly string[];
  /** The places whose files this snapshot lacks or couldn't read, in order of path. None lies within another. */
  readonly unsearched: readonly UnsearchedPlace[];
  /** The very object that was passed in, if nothing about it changed. */
  readonly state: ScanState;
  file(path: string): RepoFile | undefined;
  /** A file's index in `files`. */
  findPlace(path: string): number | undefined;
  /**
   * Decoded, with secrets redacted and line numbers kept. Undefined for a file that is absent or skipped.
   * Rejects with REPO_CHANGED rather than give content other than this snapshot's.
   * `redactedLines` skip the search for them, for a caller that has read a file with this hash before.
   */
  readText(path: string, known?: { readonly redactedLines?: RedactedLines }): Promise<string | undefined>;
}

export interface Commit {
  readonly sha: string;
  /** The committer's date, in UTC. */
  readonly date: string;
  /** Redacted. */
  readonly subject: string;
  readonly paths: readonly string[];
  /** Those of its paths that it created, and those that it removed, if any. A move is one of each. */
  readonly added?: readonly string[];
  readonly deleted?: readonly string[];
}

export interface HistoryOptions {
  /** How many commits to read at most. Defaults to 5,000. */
  readonly limit?: number;
  /** Commits read earlier, which need not be read again. */
  readonly known?: readonly Commit[];
  /** Told when a partial clone lacks the trees of older commits, so that the history stops early. */
  readonly warn?: Warn;
  readonly signal?: AbortSignal;
}

export interface AllFiles {
  /** What the work tree would have if it weren't sparse, in order. A submodule is one entry. */
  readonly files: readonly string[];
  /** What HEAD has. */
  readonly committed: readonly string[];
  readonly submodules: readonly string[];
}

/** Never writes to the repository, runs nothing that it names, and fetches nothing. */
export interface Repo {
  /** The work tree's root. All three paths are absolute, with links resolved. */
  readonly root: string;
  /** This work tree's own git directory. */
  readonly gitDir: string;
  /** The git directory that linked worktrees share. */
  readonly commonDir: string;
  head(): Promise<string | null>;
  /** What git tracks or would add, without looking at the files. */
  paths(): Promise<string[]>;
  /** For telling a path that is gone from one that this checkout doesn't show. No file is read. */
  listAllFiles(): Promise<AllFiles>;
  /** The addresses of its remotes, as they are written. They may hold credentials. */
  remotes(): Promise<string[]>;
  hasCommit(sha: string): Promise<boolean>;
  /** `previous` may be a function, which is called while git is at work. */
  snapshot(options?: {
    readonly previous?: ScanState | (() => ScanState | undefined);
    readonly languages?: LanguageNames;
    /** Is called with the new files, if there are enough to be worth a thread. */
    readonly startHelper?: (paths: readonly string[]) => ScanHelper;
    readonly signal?: AbortSignal;
  }): Promise<Snapshot>;
  /**
   * How a snapshot differs from HEAD, or from the point at which HEAD left `base`, as git would see it after
   * `git add --all`. Rejects if the two have no known commit in common.
   */
  changes(snapshot: Snapshot, base?: string, options?: { readonly signal?: AbortSignal }): Promise<Changes>;
  /** Ancestors of `head`, newest first, without merges or the commits at which a shallow clone was cut. */
  history(head: string | null, options?: HistoryOptions): Promise<Commit[]>;
  /** Changes when a shallow or partial clone fetches more, which alters history without moving HEAD. */
  historyDepth(): Promise<string>;
}

export interface ChangedFile {
  readonly path: string;
  readonly status: "added" | "modified" | "deleted";
  /** What the file's text doesn't show, in a few words: that only its mode changed, for one. */
  readonly note?: string;
}

export interface Changes {
  /** The commit that the work tree was compared with. Null before the first one. */
  readonly base: string | null;
  /** In order of path. A rename is a deletion and an addition. */
  readonly files: readonly ChangedFile[];
  /** Set during a merge, to how many files are left out because they are just as it brought them in. */
  readonly incoming?: number;
  /** A file's redacted text at `base`, or as a merge brought it in. Undefined if it wasn't there, is hidden from agents, or a partial clone lacks it. */
  readBefore(path: string): Promise<string | undefined>;
}
