import type { Command, ListedFile } from "@gromit/fact/contract";

/** A known command, perhaps narrowed to some tests. */
export interface ProofCommand
  extends Pick<Command, "kind" | "run" | "cwd" | "category" | "source" | "default" | "scope" | "rewrites"> {
  /** Absent for a runner that needs no setting up, and that only the test itself tells of. */
  readonly fact_id?: string;
  /** Tests that were asked for, and that its runner's configuration leaves out. */
  readonly skips?: readonly string[];
}

export interface ProofRepo {
  readonly files: readonly ListedFile[];
  /** For a caller that already has a table of `files` by path. */
  readonly file?: (path: string) => ListedFile | undefined;
  /** Resolves to undefined for a file that is absent or isn't text. */
  readText(path: string): Promise<string | undefined>;
}

/** What has changed or will change, and the tests that cover it. */
export interface ProofRequest {
  readonly files: readonly string[];
  readonly tests: readonly string[];
  /** Files for which only their package's whole test command will do. */
  readonly unproven?: readonly string[];
  readonly repo: ProofRepo;
  /** The tests that cover a file. With it, a command that is declared for some files also runs their tests. */
  readonly testsFor?: (path: string) => readonly { readonly path: string }[];
  /** Whether a person has hidden a command, for the runners that `commands` doesn't list. */
  readonly isHidden?: (run: string) => boolean;
  /** With it, tests that may all skip themselves get their package's whole command. See `findSkipGuard`. */
  readonly skipGuardOf?: (test: string) => Promise<SkipGuard | undefined>;
}

/** A line of code by which tests skip themselves. It is in their own file, or in a helper of theirs. */
export interface SkipGuard {
  readonly path: string;
  readonly line: number;
  readonly text: string;
}

export interface TestSources extends Pick<ProofRepo, "readText"> {
  /** The code among the tests that a test imports, such as its base class. */
  listHelpers(test: string): readonly string[];
}
