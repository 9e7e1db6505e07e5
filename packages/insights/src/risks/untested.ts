import type { Finding, ListedFile } from "@gromit/fact/contract";
import { isProductCode } from "@gromit/fact/internal/drafts";
import { inlineCode, tally } from "@gromit/text/internal";
import type { ListingReader } from "../contract.js";
import { countChanges } from "../history/changes.js";
import type { Churn } from "../history/churn.js";
import { createReachCheck, type TestedCode } from "./test-reach.js";

const BUSY = { commits: 6, lines: 40 };
/** A file in a rarer language is a build script or the like. */
const LANGUAGE_SHARE = 0.05;
const MAX_CANDIDATES = 12;
/** Tests also run code that they don't import, through a subprocess or by its name. They then change with it. */
const TESTED_SHARE = 0.2;

const INLINE_TESTS = /#\[cfg\(test\)\]|#\[test\]|import\.meta\.vitest|^[ \t]*>>> /m;

interface Code extends ListingReader, Omit<TestedCode, "files"> {
  /** Whether any test is tied to it, by name or by import. */
  hasTests(path: string): boolean;
  countLines(path: string): Promise<number>;
}

/** Files that change often, and that no test reaches, even through other files. */
export async function findUntestedFiles({ commits, since }: Churn, code: Code): Promise<Finding[]> {
  const counts = countChanges(commits);
  const busy = listBusyFiles(code.files, commits);
  if (busy.length === 0) return [];

  const found: Finding[] = [];
  let candidates = 0;
  // Lines are counted last, so that the result depends on the content of few files.
  for (const { path } of busy.filter(createReachCheck(code))) {
    if ((await code.countLines(path)) < BUSY.lines) continue;
    if (++candidates > MAX_CANDIDATES) break;
    if (code.hasTests(path) || INLINE_TESTS.test((await code.readText(path)) ?? "")) continue;
    found.push({
      content: `${inlineCode(path)} changed ${counts.get(path)} times since ${since}, and no test imports it, even indirectly`,
      evidence: [{ path, start_line: 1 }],
    });
  }
  return found;
}

/** The product's files that change often, and seldom with a test. Most often first. */
function listBusyFiles(files: readonly ListedFile[], commits: Churn["commits"]): ListedFile[] {
  const sources = files.filter(isProductCode);
  const tests = new Set(files.filter(({ role }) => role === "test").map(({ path }) => path));
  const counts = countChanges(commits);
  const withTests = countChanges(commits.filter(({ paths }) => paths.some((path) => tests.has(path))));
  const changes = ({ path }: ListedFile) => counts.get(path) ?? 0;
  const languages = new Map(tally(sources, ({ language }) => language));
  const isUsual = ({ language }: ListedFile) =>
    (languages.get(language) ?? 0) >= sources.length * LANGUAGE_SHARE;
  return sources
    .filter((file) => isUsual(file) && changes(file) >= BUSY.commits)
    .filter((file) => (withTests.get(file.path) ?? 0) < changes(file) * TESTED_SHARE)
    .sort((left, right) => changes(right) - changes(left));
}
