import type { Warning } from "@gromit/errors/contract";
import type { Fact } from "@gromit/fact/contract";
import type { Request, TokenUse } from "@gromit/infer/contract";
import type { Cell } from "@gromit/projectcell/contract";
import type { Abortable } from "./options.js";

export interface InspectOptions extends Abortable {
  /** Derive everything again, trusting no cache. */
  readonly force?: boolean;
  /** False leaves out the inferrer. */
  readonly infer?: boolean;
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

export interface Inspection {
  readonly project: string;
  readonly git_sha: string | null;
  /** False when everything was already up to date. */
  readonly changed: boolean;
  readonly files: number;
  /** Observed, then the inferred ones that stand. */
  readonly facts: readonly Fact[];
  /** All that stand, not only new ones. */
  readonly warnings: readonly Warning[];
  /** If an inferrer ran. */
  readonly inference?: InferenceSummary;
}

export interface Inspector {
  /** Extracts, then infers. A failing extractor or inferrer is a warning. */
  inspect(cell: Cell, options?: InspectOptions): Promise<Inspection>;
}
