import type { Warn } from "@gromit/errors/contract";
import type { Definition, Fact } from "@gromit/fact/contract";
import type { Inferrer, Request, TokenUse } from "./inferrer.js";
import type { InferenceStore, ReviewedFact, SourceTree } from "./review.js";

/** What one pass of an inferrer works on. */
export interface PassOptions {
  readonly inferrer: Inferrer;
  readonly store: InferenceStore;
  readonly tree: SourceTree;
  readonly observed: readonly Fact[];
  /** The facts that were stored when the pass began. */
  readonly reviewed: readonly ReviewedFact[];
  readonly definitionsOf?: (path: string) => readonly Definition[];
  /** Ask about every module, even one whose last answer still holds. */
  readonly force?: boolean;
  readonly signal?: AbortSignal;
  readonly warn?: Warn;
}

export interface RunPassOptions extends PassOptions {
  /** Applied to all that a model says, before it is stored or reported. */
  readonly redact: (text: string) => string;
  /** Called before each module is asked about. */
  readonly onQuestion?: (progress: InferenceProgress) => void;
}

export interface InferenceProgress {
  readonly module: string;
  /** Modules asked about so far, of those that need it. */
  readonly done: number;
  readonly total: number;
  /** So far. */
  readonly tokens: TokenUse;
}

/** What one pass of an inferrer did. */
export interface InferenceSummary {
  readonly inferrer: string;
  /** False if a warning says that some or all of it failed. */
  readonly complete: boolean;
  readonly modules: { readonly answered: number; readonly unchanged: number; readonly unanswered: number };
  /** `dropped` ones failed a check. `repeated` ones reworded a fact that the user has decided on. */
  readonly facts: { readonly stored: number; readonly dropped: number; readonly repeated: number };
  /** As the provider counts them. */
  readonly tokens: TokenUse;
}

export interface InferencePreview {
  readonly inferrer: string;
  /** Sizes cover all three parts, and tokens are by memory's own counter. */
  readonly requests: readonly (Request & {
    readonly module: string;
    readonly bytes: number;
    readonly tokens: number;
  })[];
  /** Modules that need no request. */
  readonly unchanged: readonly string[];
}
