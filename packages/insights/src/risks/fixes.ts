import type { Finding, ListedFile } from "@gromit/fact/contract";
import { inlineCode, matchAny } from "@gromit/text/internal";
import { countChanges } from "../history/changes.js";
import type { Churn } from "../history/churn.js";

const LEAST = { fixes: 4, share: 0.15 };

const FIX = matchAny(
  [/\b(?:bug|hot)?fix(?:e[sd]|ing)?\b/, /\b(?:bugs?|regressions?|crash(?:e[sd])?|segfault|deadlock)\b/],
  "i",
);
const NOT_A_FIX = [
  /^(?:feat|docs?|tests?|chore|ci|build|refactor|perf|release|types|deps)\b[^:]{0,30}:/i,
  /\b(?:typos?|spelling|grammar|docs?|docstrings?|javadoc|documentation)\b/i,
  /\b(?:comments?|lint\w*|typing|formatting|warnings?)\b/i,
  /\bfix\w* (?:\w+ )?(?:tests?|ci|build)\b/i,
  /^(?:add|allow|implement|introduce|support)\b.*\bfix\w* #\d+/i,
];
/** Some projects call closing any ticket fixing it. What follows the number tells which it was. */
const TICKETS = /^(?:(?:fixed|refs) #\d+,? *)+-- */i;
const REMEDY = /^(?:avoided|corrected|handled|preserved|prevented|restored)\b/i;

/** The files that bug fixes touched most. */
export function oftenFixed(sources: readonly ListedFile[], { commits, since }: Churn): Finding[] {
  const counts = countChanges(commits);
  const fixCounts = countChanges(commits.filter(({ subject }) => isFix(subject)));
  return sources
    .map(({ path }) => ({ path, fixes: fixCounts.get(path) ?? 0, all: counts.get(path) ?? 0 }))
    .filter(({ fixes, all }) => fixes >= Math.max(LEAST.fixes, all * LEAST.share))
    .sort((left, right) => right.fixes - left.fixes || left.all - right.all)
    .map(({ path, fixes, all }) => ({
      content: `${inlineCode(path)} is fixed often: ${fixes} of its ${all} changes since ${since}`,
      evidence: [{ path, start_line: 1 }],
    }));
}

function isFix(subject: string): boolean {
  const said = subject.replace(TICKETS, "");
  const claimsFix = FIX.test(said) || (FIX.test(subject) && REMEDY.test(said));
  return claimsFix && !NOT_A_FIX.some((pattern) => pattern.test(said));
}
