import type { Category } from "@gromit/fact/contract";

export interface Project {
  readonly name: string;
  readonly repo_path: string;
  readonly created_at: string;
  /** Its repository is no longer at `repo_path`. */
  readonly missing: boolean;
}

export interface Status extends Project {
  readonly cell_path: string;
  readonly git_sha: string | null;
  /** Null before the first inspection. */
  readonly inspected_at: string | null;
  /** Whether what is stored matches the work tree. If not, the next query refreshes it. */
  readonly fresh: boolean;
  readonly files: number;
  /** Those that stand. */
  readonly facts: Readonly<Record<Category, number>>;
  /** How many of the declared facts are commands, and how many of the inferred ones are notes. */
  readonly commands: number;
  readonly notes: number;
  /** Inferred facts whose cited lines have changed. A note has an `author`. */
  readonly stale_facts: readonly {
    readonly id: string;
    readonly content: string;
    readonly reason: string;
    readonly author?: string;
  }[];
  /** Rules with a scope, or a path in their text, that isn't there. */
  readonly stale_doctrine: readonly {
    readonly id: string;
    readonly summary: string;
    readonly missing: readonly string[];
  }[];
}

export interface Projects {
  /** Safe to repeat. Given the name of a project whose repository has moved, it re-points that project. */
  attach(path: string, options?: { readonly name?: string }): Promise<Project>;
  list(): Promise<readonly Project[]>;
  /** Deletes the cell. If that would lose anything for good, rejects with CONFIRMATION_NEEDED unless `force` is set. */
  detach(name: string, options?: { readonly force?: boolean }): Promise<void>;
}
