import type { Warn, Warning } from "@gromit/errors/contract";
import type { Command, Fact, FactDraft, SourceFile } from "@gromit/fact/contract";

export interface RepoReader {
  /** In order of path. */
  readonly files: readonly SourceFile[];
  /** Decoded and redacted. Resolves to undefined for a file that is absent or isn't text. */
  readText(path: string): Promise<string | undefined>;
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

/** What one extractor found. Fit for JSON, to be kept and passed back on the next run. */
export interface Extraction {
  readonly extractor: string;
  readonly version: string;
  readonly inputs_hash: string;
  readonly facts: readonly Fact[];
  readonly warnings: readonly Warning[];
  readonly failed: boolean;
}

export interface ImportGraph {
  /** What a file imports from the repository: files, or in Go, folders. */
  importsOf(path: string): readonly { readonly path: string; readonly line: number }[];
  /** The files that import this file, or its folder. */
  importersOf(path: string): readonly string[];
}

export interface CoveringTest {
  readonly path: string;
  /** How it is tied to the file, such as "imports it". */
  readonly reason: string;
  /** From 0 to 1. */
  readonly strength: number;
}

/** A known command, perhaps narrowed to some tests. */
export type ProofCommand = Pick<
  Command,
  "kind" | "run" | "cwd" | "fact_id" | "category" | "source" | "default"
>;

/** One commit of the history. */
export interface Change {
  readonly sha: string;
  /** In ISO form, in UTC. */
  readonly date: string;
  readonly subject: string;
  readonly paths: readonly string[];
}

/** A file that changed in `together` of another file's `of` commits. */
export interface Companion {
  readonly path: string;
  readonly together: number;
  readonly of: number;
}
