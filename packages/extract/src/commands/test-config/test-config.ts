import type { TestScope } from "@gromit/fact/contract";

/** What a runner's own configuration says of the tests that it takes. Paths are from the folder that it starts in. */
export interface TestConfig {
  /** One for each of its projects. */
  readonly suites?: readonly TestScope[];
  /** The folders that it keeps to itself, if it shares the usual names of tests with other runners. */
  readonly include?: readonly string[];
  /** Options that undo a setting which is wrong for a few tests. */
  readonly added?: readonly string[];
  /** It passes over some tests by their marks. */
  readonly filters?: boolean;
}
