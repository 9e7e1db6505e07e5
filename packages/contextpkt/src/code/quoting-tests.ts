import type { ExactMatch } from "@gromit/fact/contract";
import { hasBetween, inlineCode } from "@gromit/text/internal";
import type { CodeSearch, ProjectView } from "../contract.js";
import { isRunnable } from "./is-runnable.js";
import type { Pointer } from "./pointers.js";

/** A test that has a text has its words too, so it is among the first that the search gives. */
const TESTS_READ = 8;
/** What more of those have is in every test's set-up. */
const MAX_QUOTING = 4;
/** `--force` is not in `--force-all`, nor `ERR_BUSY` in `SQLITE_ERR_BUSY`. */
const NOT_OF_NAME = /^[^\w-]?$/;

export interface QuotingTest {
  readonly path: string;
  /** Markdown that follows its path. */
  readonly why: string;
  /** The code that has the same. */
  readonly file: string;
}

/** The tests that have the text that a task quotes, its key, or the flag that it names. */
export async function findQuotingTests(
  view: ProjectView,
  { tests, exactMatches = [] }: CodeSearch,
  pointers: readonly Pointer[],
): Promise<QuotingTest[]> {
  // A test asks for a route with its parameters filled in.
  const matches = exactMatches.filter(
    ({ kind, path }) => kind !== "route" && pointers.some((pointer) => pointer.path === path),
  );
  if (matches.length === 0) return [];

  const quoting: QuotingTest[] = [];
  for (const path of tests.filter((test) => isRunnable(view, test)).slice(0, TESTS_READ)) {
    const content = (await view.readText(path)) ?? "";
    const match = matches.find(({ text }) =>
      hasBetween(content, text, { before: NOT_OF_NAME, after: NOT_OF_NAME }),
    );
    if (match) quoting.push({ path, why: describeMatch(match), file: match.path });
  }
  return quoting.length > MAX_QUOTING ? [] : quoting;
}

function describeMatch({ kind, text }: ExactMatch): string {
  return kind === "text" ? "has the same text" : `has ${inlineCode(text)}`;
}
