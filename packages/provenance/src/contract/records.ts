/** All that a result depends on. While this stays equal, so does the result. */
export interface InputState {
  readonly extractor: string;
  readonly extractor_version: string;
  /** A content hash for each input: a path, or a name for a whole set such as the work tree. */
  readonly input_hashes: Readonly<Record<string, string>>;
}

export interface ProvenanceRecord extends InputState {
  /** An artifact's name or a fact's id. */
  readonly name: string;
  readonly subject: "artifact" | "fact";
  /** The commit that was checked out when it was derived. Null before the first commit. */
  readonly git_sha: string | null;
  /** When an artifact was last derived, or a fact first seen. */
  readonly timestamp: string;
  /** Of an artifact's value, to tell later whether it is still what was written. */
  readonly output_hash?: string;
}

export interface Tracker {
  /**
   * A record whose inputs and output are unchanged keeps its bytes, and a fact keeps its first
   * timestamp. With `prune`, these become the only records.
   */
  record(records: readonly ProvenanceRecord[], options?: { readonly prune?: boolean }): Promise<void>;
  check(name: string): Promise<ProvenanceRecord | undefined>;
  /** In order of name. */
  list(): Promise<readonly ProvenanceRecord[]>;
}
