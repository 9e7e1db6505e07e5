import type { Command, ListedFile } from "@gromit/fact/contract";

/** A known command, perhaps narrowed to some tests. */
export type ProofCommand = Pick<
  Command,
  "kind" | "run" | "cwd" | "fact_id" | "category" | "source" | "default"
>;

export interface ProofRepo {
  readonly files: readonly ListedFile[];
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
}
