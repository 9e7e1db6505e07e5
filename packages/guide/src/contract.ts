import type { DoctrineGap, Rule } from "@gromit/doctrine/contract";
import type { Artifacts, Fact, Note } from "@gromit/fact/contract";
import type { CountTokens } from "@gromit/text/contract";

export interface GuideInput extends Artifacts {
  readonly project: string;
  readonly rules: readonly Rule[];
  readonly doctrineGaps?: readonly DoctrineGap[];
  /** Asks for the short guide: commands, doctrine and invariants in 600 tokens at most, as this counts them. */
  readonly short?: { readonly countTokens: CountTokens };
}

export interface Renderer {
  /** Equal input gives equal text. */
  render(input: GuideInput): string;
}

export interface ReportInput extends Omit<GuideInput, "short"> {
  /** Null before the first commit. */
  readonly gitSha: string | null;
  readonly facts: readonly Fact[];
  /** Stale ones too. */
  readonly notes?: readonly Note[];
  readonly hiddenCommands?: readonly { readonly id: string; readonly run: string }[];
  /** The number of commits that touched each file, by path. */
  readonly churn: Readonly<Record<string, number>>;
}
