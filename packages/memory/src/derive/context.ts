import type { Definition } from "@gromit/fact";
import type { FileTree, Import, ImportResolver, LookupListener, Scope } from "@gromit/outline";
import type { Derivation, Run, Source, Step } from "@gromit/provenance/engine";
import type { RedactedLines, Snapshot } from "@gromit/repo";
import type { SearchIndex } from "@gromit/search";
import type { Languages } from "../analysis/languages.js";
import type { Workers } from "../analysis/workers.js";
import type { Worktree } from "../worktree/worktree.js";

/** The work tree at one moment. Each thing derived from it is brought up to date when it is first asked for. */
export interface Session {
  readonly worktree: Worktree;
  readonly snapshot: Snapshot;
  readonly languages: Languages;
  readonly workers: Workers;
  readonly signal?: AbortSignal;
  /** The caller reports on files and extractors itself. */
  readonly isQuiet: boolean;
  /** Gives the rows of the table of derivations. */
  readonly run: Run<Session>;
  /** What is known of each file by itself. */
  analysis(): Promise<Analysis>;
  /** As the snapshot gives it, but read only once, and not searched for secrets if it is known to have none. */
  readText(path: string): Promise<string | undefined>;
  /** Calls `start` once in this session, however often it is asked with that function. */
  once<T>(start: (session: Session) => Promise<T>): Promise<T>;
}

export interface Analysis {
  readonly index: SearchIndex;
  /** Changes whenever the same files could have other outlines. */
  readonly version: string;
  /** What redaction changes in a file, if that is known. */
  redactedLinesOf(path: string): RedactedLines | undefined;
  definitionsOf(path: string): Definition[];
  importsOf(path: string): readonly Import[];
  scopeOf(path: string): Scope | undefined;
  createResolver(tree: FileTree, listener: LookupListener): ImportResolver;
  /** Whether a resolver has failed in this session. */
  hasLostEdges(): boolean;
  close(): void;
}

export type SessionSource<Value> = Source<Session, Value>;
export type SessionDerivation<Value> = Derivation<Session, Value>;
export type SessionStep<Value = unknown> = Step<Session, Value>;
