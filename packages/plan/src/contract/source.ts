import type { FileChange, Redact } from "@gromit/patch/contract";
import type { ProofCommand } from "./task.js";
import type { BrokenUses } from "./uses.js";

export interface RepositorySource {
  /** A file's exact text. Undefined if there is none. */
  read(path: string): Promise<string | undefined>;
  readonly redact?: Redact;
  /** Rejects with PATH_LOCKED if no model may see the file. It then gets neither a node nor a patch. */
  assertVisible?(path: string): Promise<void>;
  /** Markdown of at most `budget` tokens. A path may be a folder, or not exist yet. */
  packet?(request: {
    readonly task: string;
    readonly paths: readonly string[];
    readonly budget: number;
    readonly signal?: AbortSignal;
  }): Promise<string>;
  /** Answers what a model asks, such as `refs Cart.total`, in at most `budget` tokens of Markdown. */
  lookUp?(request: {
    readonly lookups: readonly string[];
    readonly budget: number;
    readonly signal?: AbortSignal;
  }): Promise<string>;
  /** The uses that these changes, which aren't written, would break if all were. */
  findBrokenUses?(
    changes: readonly FileChange[],
    options: { readonly signal?: AbortSignal },
  ): Promise<BrokenUses>;
  /** The rules that a change to a file must follow, a line each. */
  rulesFor?(path: string): Promise<readonly string[]>;
  /** The narrowest commands that test a change to these files. */
  proofFor?(paths: readonly string[]): Promise<readonly ProofCommand[]>;
  /** Is told what became of each command that was run. */
  recordRun?(command: ProofCommand, outcome: "passed" | "failed" | "did_not_start"): Promise<void>;
  /** Rejects if git wouldn't apply a diff to this text of the file. */
  check?(diff: string, file: { readonly path: string; readonly before?: string }): Promise<void>;
}

export interface Host {
  /** Without one there are no files, so a patch can only create one. */
  readonly source?: RepositorySource;
  /** Of each packet, in tokens. Defaults to 8,000. */
  readonly budget?: number;
  readonly signal?: AbortSignal;
}
