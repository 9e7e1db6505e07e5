import type { Warn } from "@gromit/errors/contract";
import type { Fact } from "@gromit/fact/contract";

/** Redacted text of the repository's files. Undefined for one that is absent. */
export type ReadText = (path: string) => Promise<string | undefined>;

export interface InferOptions {
  readonly readText?: ReadText;
  readonly signal?: AbortSignal;
  readonly warn?: Warn;
}

export interface Inferrer {
  /** Recorded in each fact's provenance, such as a model's name. */
  readonly name?: string;
  readonly version?: string;
  /** Whatever it returns is checked, and labelled inferred, before it is stored. */
  infer(observed: readonly Fact[], options?: InferOptions): Promise<readonly Fact[]>;
}

export interface CheckOptions {
  /** The facts that a claim may cite by id. */
  readonly observed: readonly Fact[];
  readonly readText: ReadText;
  /** Who made the claims. */
  readonly source: string;
}

export interface CheckedInference {
  /** All inferred, with ids and evidence hashes of our own making. */
  readonly facts: readonly Fact[];
  /** Why each other claim was dropped. */
  readonly dropped: readonly string[];
}
