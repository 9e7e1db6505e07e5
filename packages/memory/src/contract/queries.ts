import type { CompileOptions, UnsearchedPlace } from "@gromit/contextpkt/contract";
import type {
  BrokenLine,
  CommandKind,
  Definition,
  Leftover,
  Link,
  Reach,
  References,
  SharedHistory,
  ShownDefinition,
} from "@gromit/fact/contract";
import type { Abortable } from "./options.js";

export type FileSymbol = Omit<Definition, "depth">;

export interface FoundFile {
  readonly path: string;
  /** How likely it is to be the file that is meant, if any is: from 0 to 1. */
  readonly score: number;
  readonly reasons: readonly string[];
  /** Its definitions whose names match, best first. */
  readonly symbols: readonly FileSymbol[];
  /** With `explain`: what spoke for it, and last, against it. */
  readonly signals?: readonly SignalShare[];
}

export interface SignalShare {
  /** Which signals there are may change in any release. */
  readonly name: string;
  /** Negative if it counted against the file. Signs aside, a file's shares add up to 1. */
  readonly share: number;
}

export interface Found {
  /** Best first. */
  readonly files: readonly FoundFile[];
  /** Even the best files have little of the task in them. */
  readonly weak: boolean;
  /** The submodules, nested repositories and unreadable places that the search didn't cover, if there are any. */
  readonly unsearched?: readonly UnsearchedPlace[];
}

export interface FindOptions extends Abortable {
  /** Defaults to 10. */
  readonly limit?: number;
  /** A folder to search in. */
  readonly within?: string;
  /** Give each signal's share of a file's rank. */
  readonly explain?: boolean;
}

export interface FileSummary {
  readonly path: string;
  readonly language: string;
  readonly lines: number;
  /** Why it isn't read, if it isn't. */
  readonly skipped?: string;
  /** Its symbols and imports are missing, as for want of memory. The next query tries again. */
  readonly incomplete?: true;
  readonly symbols: readonly FileSymbol[];
  /** Files of this repository; in Go, folders. */
  readonly imports: readonly string[];
  readonly imported_by: readonly string[];
  /** The one that is named after it comes first. */
  readonly tests: readonly string[];
  /** What a framework joins it to, if anything. */
  readonly links?: readonly Link[];
}

export interface SymbolSummary {
  /** More than one if the target is ambiguous. */
  readonly definitions: readonly ShownDefinition[];
}

export interface RefsOptions extends Abortable {
  /** A folder. Only the lines in it are listed, wherever the definition is. */
  readonly within?: string;
}

export interface Refs extends References, Pick<Found, "unsearched"> {}

export interface ImpactOptions extends Abortable {
  /** How many uses away to go. Defaults to 3. */
  readonly depth?: number;
}

/** Its `tests` are those that would notice, nearest first. */
export interface Impact extends Reach, Proof, Pick<Found, "unsearched"> {
  /** Those of the first 30 `tests` that may skip themselves, each with the line that decides it. */
  readonly maySkip?: readonly { readonly test: string; readonly path: string; readonly line: number }[];
}

export interface Proof {
  /** The test files that cover the change. */
  readonly tests: readonly string[];
  /** Shell commands, each with its folder from the repository's root. */
  readonly commands: readonly { readonly kind: CommandKind; readonly run: string; readonly cwd: string }[];
}

export interface ContextOptions extends Omit<CompileOptions, "spec" | "work"> {
  /**
   * Files of which nothing may be shown: no code, no fact, and no text as a rule file or an import.
   * A path is from the root. That of one of the user's own rule files is absolute.
   */
  readonly exclude?: (path: string) => boolean;
  /** The path of a spec, inside the repository or not. */
  readonly spec?: string;
}

export interface WorkCheckOptions extends Abortable {
  /** Chooses among the changed files, by their paths from the root. */
  readonly only?: (path: string) => boolean;
  /** The work is then all since the branch left this commit, and not only what is uncommitted. */
  readonly base?: string;
}

export interface WorkCheck {
  /** The changed files that were looked at. */
  readonly files: readonly string[];
  /** The lines that still have a name which the work removed, surest first. */
  readonly leftovers: readonly Leftover[];
  /** Unchanged files that were committed with a changed one `together` times, which is most `of` its commits. */
  readonly usually_changed: readonly (SharedHistory & { readonly with: string })[];
  /** It has no command if no code changed. */
  readonly proof: Proof;
}

export interface DraftedFile {
  /** From the root. */
  readonly path: string;
  /** All that the file would hold. Null deletes it. */
  readonly text: string | null;
}

export interface DraftCheck {
  /** In order of path and line, as those would be with the drafts. */
  readonly broken: readonly BrokenLine[];
  /** How many removed names and changed signatures weren't searched for, since there are too many. */
  readonly unexplored: number;
  /** Files that may hold more, and whose code couldn't be read. */
  readonly unread: readonly string[];
}
