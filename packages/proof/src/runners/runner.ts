export interface Selection {
  /** The command up to where tests are named. */
  readonly prefix: string;
  /** From the folder that the command runs in, as are all paths here. */
  readonly tests: readonly string[];
  readonly paths: readonly string[];
  readText(path: string): Promise<string | undefined>;
}

export interface Runner {
  /** The files that it can be pointed at. Helpers and fixtures are not among them. */
  readonly runs: RegExp;
  /** Shell commands that together run these tests and as few others as can be. */
  select(selection: Selection): string[] | Promise<string[]>;
}
