import { isProductCode } from "@gromit/fact/internal/drafts";
import type { Change } from "@gromit/graph/contract";
import { matchAny } from "@gromit/text/internal";
import type { ListingReader } from "../contract.js";
import { meaningfulCommits } from "./changes.js";

/** Older trouble says little about the code as it is. Counted back from the last commit, never from today. */
const WINDOW = { years: 3, commits: 2000 };

/** In a small project, a sweep is a commit that touches this much of the code. */
const SWEEP = { files: 6, share: 0.25 };
const TIDYING = matchAny(
  [
    /\b(?:mypy|pyright|clippy|phpstan|rubocop|pyupgrade|linter)\b/,
    /\b(?:lint (?:errors|fixes)|type (?:hints?|annotations))\b/,
    /^(?:lint|release|bump)\b/,
  ],
  "i",
);

/** Fit for JSON. */
export interface Churn {
  readonly commits: readonly Pick<Change, "subject" | "paths">[];
  /** The month of the oldest, such as "2023-04". */
  readonly since: string;
}

/** The recent commits that say something about the files they touch. `history` is newest first. */
export async function findRecentChurn(history: readonly Change[], repo: ListingReader): Promise<Churn> {
  const ignored = (await repo.readText(".git-blame-ignore-revs"))?.toLowerCase().match(/^[\da-f]{40,64}/gm);
  const latest = history[0]?.date ?? "";
  const start = `${Number(latest.slice(0, 4)) - WINDOW.years}${latest.slice(4, 7)}`;
  // Whole months, so that "since" is exact.
  const cut = history[WINDOW.commits]?.date.slice(0, 7) ?? "";
  const recent = history.filter(({ date }) => date >= start && date >= cut);
  const code = new Set(repo.files.filter(isProductCode).map(({ path }) => path));
  const sweep = Math.max(SWEEP.files, code.size * SWEEP.share);
  const commits = meaningfulCommits(recent, new Set(ignored)).filter(
    ({ subject, paths }) => !TIDYING.test(subject) && paths.filter((path) => code.has(path)).length < sweep,
  );
  const [oldest = ""] = recent.map(({ date }) => date).sort();
  return { commits: commits.map(({ subject, paths }) => ({ subject, paths })), since: oldest.slice(0, 7) };
}
