import type { Warning } from "@gromit/errors/contract";
import type { Fact } from "@gromit/fact/contract";
import type { InferencePreview, InferenceProgress, InferenceSummary } from "@gromit/infer/contract";
import type { Abortable } from "./options.js";

export type { InferencePreview, InferenceProgress, InferenceSummary };

export interface InspectOptions extends Abortable {
  /** Derive everything again, trusting no cache. */
  readonly force?: boolean;
  /** False leaves out the inferrer. */
  readonly infer?: boolean;
  /** Called before each module is asked about. */
  readonly onQuestion?: (progress: InferenceProgress) => void;
}

export interface Inspection {
  readonly project: string;
  readonly git_sha: string | null;
  /** False when everything was already up to date. */
  readonly changed: boolean;
  readonly files: number;
  /** Observed, then the active inferred ones. */
  readonly facts: readonly Fact[];
  /** All that stand, not only new ones. */
  readonly warnings: readonly Warning[];
  /** If an inferrer ran. */
  readonly inference?: InferenceSummary;
}
