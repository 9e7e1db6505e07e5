import type { ExactMatch } from "@gromit/fact/contract";
import { hasBetween, inlineCode } from "@gromit/text/internal";
import type { CodeSearch, ProjectView } from "../contract.js";
import { isRunnable } from "./is-runnable.js";
import type { Pointer } from "./pointer.js";

/** A test that has a text has its words too, so it is among the first that the search gives. */
const TESTS_READ = 8;
/** What more of those have is in every test's set-up. */
const MAX_QUOTING = 4;
/** `--force` is not in `--force-all`, nor `ERR_BUSY` in `SQLITE_ERR_BUSY`. */
const NOT_OF_NAME = /^[^\w-]?$/;
const FIXED_SEGMENT = /^[\w.-]+$/;
/** An id, or the code that puts one in a string. A plain word there is more likely another route's. */
const VALUE = String.raw`(?![a-z_-]{1,80}[/"'?\x60])[^/\s"'?]{1,80}`;

export interface QuotingTest {
  readonly path: string;
  /** Markdown that follows its path. */
  readonly why: string;
  /** The code that has the same. */
  readonly file: string;
}

/** The tests that have the text that a task quotes, its key, or the flag or the route that it names. */
export async function findQuotingTests(
  view: ProjectView,
  { tests, exactMatches = [] }: CodeSearch,
  pointers: readonly Pointer[],
): Promise<QuotingTest[]> {
  const matches = exactMatches.filter(({ path }) => pointers.some((pointer) => pointer.path === path));
  if (matches.length === 0) return [];

  const quoting: QuotingTest[] = [];
  for (const path of tests.filter((test) => isRunnable(view, test)).slice(0, TESTS_READ)) {
    const content = (await view.readText(path)) ?? "";
    const match = matches.find(({ kind, text }) =>
      kind === "route"
        ? hasUrlOf(content, text)
        : hasBetween(content, text, { before: NOT_OF_NAME, after: NOT_OF_NAME }),
    );
    if (match) quoting.push({ path, why: describeMatch(match), file: match.path });
  }
  return quoting.length > MAX_QUOTING ? [] : quoting;
}

/** A test asks for a route with its parameters filled in. One that starts with a parameter could be any resource's. */
function hasUrlOf(content: string, route: string): boolean {
  const segments = route
    .replace(/^\^|\??\$$/g, "")
    .split("/")
    .filter(Boolean);
  if (!FIXED_SEGMENT.test(segments[0] ?? "")) return false;
  const patterns = segments.map((segment) =>
    FIXED_SEGMENT.test(segment) ? segment.replaceAll(".", "\\.") : VALUE,
  );
  return new RegExp(`/${patterns.join("/")}/?["'\`?]`).test(content);
}

function describeMatch({ kind, text }: ExactMatch): string {
  if (kind === "route") return `has a URL that fits ${inlineCode(text)}`;
  return kind === "text" ? "has the same text" : `has ${inlineCode(text)}`;
}
