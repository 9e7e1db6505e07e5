/** A file of instructions that applies to a path. */
export interface RuleFile {
  /** From the root, with forward slashes. */
  readonly path: string;
  /** Decoded, with `\n` line ends. */
  readonly content: string;
  readonly hash: string;
  /** The name that it was looked for under, such as "AGENTS.md". */
  readonly source: string;
  /** It lies inside the root. */
  readonly local: boolean;
  /** How many folders above the file it lies. 0 is the file's own folder. */
  readonly distance: number;
  /** Orders the sources within one folder, lowest first. */
  readonly priority: number;
}

export interface RuleDiscoverer {
  /** Nearest first, then by priority. Equal content is given once. A path outside the root gets nothing. */
  discover(path: string): Promise<RuleFile[]>;
}
