/** A line that uses a name which a patch removes, or a definition whose signature it changes. */
export interface BrokenUse {
  readonly path: string;
  readonly line: number;
  /** How many lines its statement has from there on. An edit to any of them may mend a call. */
  readonly lineCount: number;
  /** Trimmed. A long line is cut, with an ellipsis. */
  readonly text: string;
  readonly name: string;
  readonly change: "removed" | "signature";
  /** A `mention` is in a string, a comment, a template, config or docs. */
  readonly certainty: "resolved" | "possible" | "mention";
}

/** Its path and line are those of the file as it stands, without the drafted patches. */
export interface TrackedUse extends BrokenUse {
  /** The diff that breaks it. */
  readonly brokenBy: string;
  /** Once that diff is applied, the drafted one that will mend it. */
  readonly mendedBy?: string;
}

export interface BrokenUses {
  /** At their paths and lines in the changed files. `definedIn` is the file whose change breaks one. */
  readonly uses: readonly (BrokenUse & { readonly definedIn: string })[];
  /** What couldn't be searched, each in a few words. */
  readonly unchecked: readonly string[];
}

export interface OpenWork {
  readonly requests: number;
  readonly uses: number;
}
