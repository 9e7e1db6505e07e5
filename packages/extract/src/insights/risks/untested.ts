import type { SourceFile } from "@gromit/fact/contract";
import { inlineCode } from "@gromit/text";
import type { ImportGraph, RepoReader } from "../../contract.js";
import { countChanges } from "../../history/changes.js";
import type { Churn } from "../../history/churn.js";
import { createTestFinder } from "../../proof/find-tests.js";
import { tally } from "../../structure/tally.js";
import type { Finding } from "../finding.js";
import { createReachCheck } from "./test-reach.js";

const BUSY = { commits: 6, lines: 40 };
/** A file in a rarer language is a build script or the like. */
const LANGUAGE_SHARE = 0.05;
const MAX_CANDIDATES = 12;
/** Tests also run code that they don't import, through a subprocess or by its name. They then change with it. */
const TESTED_SHARE = 0.2;

const INLINE_TESTS = /#\[cfg\(test\)\]|#\[test\]|import\.meta\.vitest|^[ \t]*>>> /m;

/** Files that change often, and that no test reaches, even through other files. */
export async function busyAndUntested(
  sources: readonly SourceFile[],
  { commits, counts, since }: Churn,
  { repo, graph }: { repo: RepoReader; graph: ImportGraph },
): Promise<Finding[]> {
  const tests = new Set(repo.files.filter(({ role }) => role === "test").map(({ path }) => path));
  const withTests = countChanges(commits.filter(({ paths }) => paths.some((path) => tests.has(path))));
  const changes = ({ path }: SourceFile) => counts.get(path) ?? 0;
  const languages = new Map(tally(sources, ({ language }) => language));
  const isUsual = ({ language }: SourceFile) =>
    (languages.get(language) ?? 0) >= sources.length * LANGUAGE_SHARE;
  const busy = sources
    .filter((file) => isUsual(file) && file.lines >= BUSY.lines && changes(file) >= BUSY.commits)
    .filter((file) => (withTests.get(file.path) ?? 0) < changes(file) * TESTED_SHARE)
    .sort((left, right) => changes(right) - changes(left));
  if (busy.length === 0) return [];

  const isUnreached = createReachCheck(repo.files, graph);
  const testsOf = createTestFinder(repo.files, graph);
  const found: Finding[] = [];
  for (const file of busy.filter(isUnreached).slice(0, MAX_CANDIDATES)) {
    const { path } = file;
    if (testsOf(path).length > 0 || INLINE_TESTS.test((await repo.readText(path)) ?? "")) continue;
    found.push({
      content: `${inlineCode(path)} changed ${changes(file)} times since ${since}, and no test imports it, even indirectly`,
      evidence: [{ path, start_line: 1 }],
    });
  }
  return found;
}
