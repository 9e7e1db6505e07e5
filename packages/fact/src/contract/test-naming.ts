/** How a language names its tests, and how far they reach. */
export interface TestNaming {
  /** The names of test files, each with one `*` for the name of what it tests: "*_spec.lua". */
  readonly files?: readonly string[];
  /** Names of files that never hold a test, such as "conftest.py". In this list and the next two, `*` is optional. */
  readonly helperFiles?: readonly string[];
  /** Names that a helper has as often as a test. Such a file is a test only if its outline shows one. */
  readonly doubtfulFiles?: readonly string[];
  /** Names of files that a generator leaves with no test. A short one is doubtful. */
  readonly stubFiles?: readonly string[];
  /** Languages of one family may test each other, as Kotlin and Java do. Defaults to the language's name. */
  readonly family?: string;
  /** A test covers every file in its folder, and is named after none elsewhere, as in Go. */
  readonly coverTheirFolder?: boolean;
  /** A source file that defines one of these has tests of its own, as with Rust's `mod tests`. */
  readonly inlineNames?: readonly string[];
  /** A test's name starts with one of these. A file whose functions all have other names holds none. */
  readonly prefixes?: readonly string[];
  /** Functions that have such a prefix, but only set tests up: "TestMain". */
  readonly setUpFunctions?: readonly string[];
  /** A file that imports a name with one of these in it, such as "ginkgo", has tests that are no such functions. */
  readonly blockFrameworks?: readonly string[];
  /** A test imports or uses a name with one of these in it, such as "junit". A class that doesn't holds none. */
  readonly frameworkWords?: readonly string[];
  /** A file that tests import, and that is nearly all definitions of these kinds, only lends them cases. */
  readonly lentKinds?: readonly string[];
  /** Each test is a function or comes from a macro, so a file that only imports holds none. */
  readonly areFunctions?: boolean;
  /** Whether a test runs only what it imports, directly or not. With "mostly", code may be loaded by its name. */
  readonly loadOnlyImports?: "always" | "mostly";
  /** How much of the code one import, or one test, reaches without naming it. Without this, no file is called untested. */
  readonly reach?: "file" | "folder" | "language";
}
