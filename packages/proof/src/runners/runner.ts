/** A test, and the files around it. All paths are from the folder that the command runs in. */
export interface TestFile {
  readonly path: string;
  /** Empty for a test that is yet to be written. */
  readonly text: string;
  /** The command, up to where tests are named. */
  readonly prefix: string;
  /** The files that the work is on. */
  readonly changed: readonly string[];
  has(path: string): boolean;
  /** The names of the files in a folder. */
  listFolder(folder: string): string[];
  readText(path: string): Promise<string | undefined>;
}

/** What to tell a runner. Tests that differ only in their names share one command. */
export interface Target {
  /** In place of the command's own. */
  readonly prefix?: string;
  readonly options?: readonly string[];
  /** Without any, all that the options select is run. */
  readonly names: readonly string[];
  /** Where to run it, if not in the command's folder. */
  readonly folder?: string;
  /** The runner takes one at a time. */
  readonly isAlone?: boolean;
  /** The whole command may not run it, for want of a tag, a feature or the like. */
  readonly isOutsideWhole?: boolean;
}

export interface Runner {
  /** The files that are in its languages. */
  readonly files: RegExp;
  /** Those that it takes for tests, unless it is told otherwise. Helpers and fixtures are not among them. */
  readonly usualNames?: RegExp;
  /** What shows that a test is written for it, and for no other. */
  readonly importedAs?: RegExp;
  /** It would take the tests of others too, so it gets only what they leave. */
  readonly isLastChoice?: boolean;
  /** Undefined if it can't be told to run this test, or might say that it had when it hadn't. */
  locate(test: TestFile): Target | undefined | Promise<Target | undefined>;
  /** For a source file that the whole command wouldn't even compile: how to run all the tests with it. */
  locateAllFor?(source: TestFile): Target | undefined | Promise<Target | undefined>;
  /** The arguments for some names, if they aren't just those. */
  formatNames?(names: readonly string[]): readonly string[];
}
