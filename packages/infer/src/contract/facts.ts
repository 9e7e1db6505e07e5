import type { Category, Evidence, Fact, FactStatus } from "@gromit/fact/contract";

export type { FactStatus };

/** A declared rule is listed as a fact of the kind `rule`. */
export interface ListedFact extends Fact {
  readonly status: FactStatus;
  /** Why it is withheld. */
  readonly reason?: string;
  /** The id of the rule or the observed fact that beat it. */
  readonly overridden_by?: string;
}

export interface FactFilter {
  readonly category?: Category;
  readonly kind?: string;
  /** A file or folder that it cites, or that a rule applies to. */
  readonly path?: string;
  /** Defaults to all but `rejected`. */
  readonly status?: FactStatus;
}

export interface Explanation extends ListedFact {
  readonly evidence: readonly (Evidence & {
    /** The first 40 of those lines, as they are now. Null if the file is gone. */
    readonly text: string | null;
    readonly changed: boolean;
  })[];
  /** Null for a rule or a declared command, which a person wrote, and for a note, whose author is its `source`. */
  readonly provenance: {
    /** Or the inferrer, and the version of its prompt. */
    readonly extractor: string;
    readonly extractor_version: string;
    readonly provider?: string;
    readonly model?: string;
    readonly git_sha: string | null;
    readonly input_hashes: Readonly<Record<string, string>>;
  } | null;
  /** When the user accepted or rejected it. */
  readonly decided_at?: string;
  /** The facts that it rests on, that beat it and that it beats, and the other notes on its lines. */
  readonly related: readonly {
    readonly relation: "based_on" | "beside" | "overridden_by" | "overrides";
    readonly id: string;
    /** Null if that fact is no longer known. */
    readonly content: string | null;
  }[];
}
