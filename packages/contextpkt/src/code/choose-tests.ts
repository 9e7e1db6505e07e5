import type { ChangedDefinition } from "@gromit/fact/contract";
import { inlineCode } from "@gromit/text/internal";
import { describeHistory } from "../also-change/items.js";
import type { CodeSearch, ProjectView } from "../contract.js";
import { isRunnable } from "./is-runnable.js";
import { matchTests } from "./match-tests.js";
import type { QuotingTest } from "./quoting-tests.js";
import type { RelevantFile } from "./relevant-files.js";

export interface ChosenTest {
  readonly path: string;
  /** Markdown that follows its path. */
  readonly why: string;
}

interface TiedTest extends ChosenTest {
  /** The files that it is known to bear on. Sharing the task's words isn't enough, nor is being one of many. */
  readonly tiedTo: readonly string[];
}

/** What ties a test to the task, with how much of each kind of evidence that is. */
interface Tie extends TiedTest {
  readonly covers?: number;
  readonly changedWith?: number;
}

/** How much each kind of evidence says that a fix will edit a test, as logarithms of odds. */
const WEIGHTS = { covers: 1.9, changedWith: 3.1, isFound: 1.2, rank: 1.5, bestMatch: 1.9 };
/** Beside the best test's odds. */
const MIN_ODDS = 0.07;
const MAX_TESTS = 4;
const MAX_WITH_ONE_REASON = 3;
const MIN_SHARED_COMMITS = 2;
const MIN_SHARE_OF_COMMITS = 0.05;
/** A test is tied to the task by words alone if it scores this share of what the best code does. */
const WORDS_ONLY = { share: 0.45, tests: 2 };
/** That of a test which is named after a file. */
export const NAMESAKE_STRENGTH = 0.8;
const MIN_STRENGTH_ACROSS_PACKAGES = 0.3;

export interface TestRequest {
  /** The definitions that the task names. */
  readonly used: readonly ChangedDefinition[];
  readonly quoting: readonly QuotingTest[];
  /** The task names its code outright. */
  readonly isPointed: boolean;
  readonly files: readonly RelevantFile[];
  readonly focus: readonly RelevantFile[];
  readonly areNamed: boolean;
}

/** The tests that cover the likely files, that have changed with them, or that have the task's words. Best first. */
export function chooseTests(view: ProjectView, search: CodeSearch, request: TestRequest): TiedTest[] {
  const { files, focus, used, quoting, areNamed, isPointed } = request;
  // Tests that go through a package's public face import none of its files by name.
  const matches = focus.some(({ role }) => role === "source") ? matchTests(view, search, focus) : [];
  // Where the user names the files and each has a test of its own, anything else adds only a guess.
  const isSettled =
    areNamed && focus.every(({ path }) => (view.testsFor(path)[0]?.strength ?? 0) >= NAMESAKE_STRENGTH);
  // Beside a test of the very route or message, one that only imports the same file says nothing.
  const leastStrength = quoting.length > 0 && !areNamed ? NAMESAKE_STRENGTH : 0;
  const ties: Tie[] = [
    ...listUsingTests(view, used),
    ...quoting
      .filter(({ file }) => files.some(({ path }) => path === file))
      .map(({ path, why, file }) => ({ path, why, tiedTo: [file], covers: 1 })),
    ...files.flatMap((file) => listCoveringTests(view, file, leastStrength)),
    ...(isSettled ? [] : files.flatMap((file) => listTestsChangedWith(view, search, file))),
  ];
  // For code that the task names, a test that only shares its words is a last resort.
  if (!isSettled && !(isPointed && ties.length > 0)) {
    const isInReach = (test: string) => files.some(({ path }) => mayProve(view, search, test, path));
    ties.push(...listTestsWithWords(view, matches, { focus, isInReach }));
  }

  const ranked = mergeTies(ties)
    .map((tie) => {
      const rank = search.tests.indexOf(tie.path);
      const match = matches.find(({ path }) => path === tie.path)?.share ?? 0;
      const sum =
        WEIGHTS.covers * Math.sqrt(tie.covers) +
        WEIGHTS.changedWith * Math.sqrt(tie.changedWith) +
        (rank === -1 ? 0 : WEIGHTS.isFound + WEIGHTS.rank / (rank + 1)) +
        (WEIGHTS.bestMatch * match) / (matches[0]?.share || 1);
      return { ...tie, odds: Math.exp(sum) };
    })
    .sort((left, right) => right.odds - left.odds);

  // A file's own test is the narrowest proof, whatever words it has. A named file keeps even a loose one.
  const own = (areNamed ? focus : focus.slice(0, 1)).flatMap(({ path }) =>
    view
      .testsFor(path)
      .slice(0, 1)
      .filter(({ strength }) => areNamed || strength >= NAMESAKE_STRENGTH),
  );
  const isOwn = ({ path }: ChosenTest) => own.some((test) => test.path === path);
  const counts = new Map<string, number>();
  const others = ranked.filter((test) => {
    // Many tests may have the same loose tie to a file. A few of them say as much as ten.
    counts.set(test.why, (counts.get(test.why) ?? 0) + 1);
    const isLikely = test.odds >= (ranked[0]?.odds ?? 0) * MIN_ODDS;
    return !isOwn(test) && isLikely && (counts.get(test.why) ?? 0) <= MAX_WITH_ONE_REASON;
  });
  return [...ranked.filter(isOwn), ...others].slice(0, MAX_TESTS);
}

/** One for each test, with its first reason. */
function mergeTies(ties: readonly Tie[]): Required<Tie>[] {
  const merged = new Map<string, Required<Tie>>();
  for (const { path, why, tiedTo, covers = 0, changedWith = 0 } of ties) {
    const known = merged.get(path) ?? { path, why, tiedTo: [], covers: 0, changedWith: 0 };
    merged.set(path, {
      ...known,
      tiedTo: [...known.tiedTo, ...tiedTo],
      covers: known.covers + covers,
      changedWith: known.changedWith + changedWith,
    });
  }
  return [...merged.values()];
}

function listUsingTests(view: ProjectView, used: readonly ChangedDefinition[]): Tie[] {
  return used.flatMap(({ name, path: file, uses }) => {
    const users = new Set(uses.filter(({ certainty }) => certainty === "resolved").map(({ path }) => path));
    return [...users]
      .filter((path) => isRunnable(view, path))
      .map((path) => ({ path, why: `uses ${inlineCode(name)}`, tiedTo: [file], covers: 1 }));
  });
}

function listCoveringTests(
  view: ProjectView,
  { path, likelihood }: RelevantFile,
  leastStrength: number,
): Tie[] {
  return (
    view
      .testsFor(path)
      .filter((test) => test.strength >= leastStrength)
      // Another package's test, such as one from end to end, is too much to run for a loose tie.
      .filter((test) => test.strength >= MIN_STRENGTH_ACROSS_PACKAGES || isSamePackage(view, test.path, path))
      .map((test) => ({
        path: test.path,
        why: describeTie(test, path),
        tiedTo: test.isOneOfMany ? [] : [path],
        covers: likelihood * test.strength,
      }))
  );
}

function listTestsChangedWith(view: ProjectView, search: CodeSearch, file: RelevantFile): Tie[] {
  const tests = (search.listChangedWith?.(file.path) ?? []).filter(
    ({ path }) => view.file(path)?.role === "test",
  );
  const total = tests.reduce((sum, { together }) => sum + together, MIN_SHARED_COMMITS);
  return tests
    .filter(({ together, of }) => together >= Math.max(MIN_SHARED_COMMITS, of * MIN_SHARE_OF_COMMITS))
    .slice(0, 2 * MAX_TESTS)
    .filter(({ path }) => isRunnable(view, path) && isSamePackage(view, path, file.path))
    .map((shared) => ({
      path: shared.path,
      why: describeHistory(file.path, shared),
      tiedTo: [file.path],
      changedWith: (file.likelihood * shared.together) / total,
    }));
}

function listTestsWithWords(
  view: ProjectView,
  matches: ReturnType<typeof matchTests>,
  { focus, isInReach }: { focus: readonly RelevantFile[]; isInReach(test: string): boolean },
): Tie[] {
  const ties = matches
    .filter(({ share }) => share >= WORDS_ONLY.share)
    // Another package's test may share words with the task, but can't prove a change to these files.
    .filter(({ path }) => focus.some((file) => isSamePackage(view, path, file.path)))
    .map(({ path, name }) => ({
      path,
      tiedTo: [],
      why: `uses the task's words${name ? `, in ${inlineCode(name)}` : ""}`,
    }));
  return mergeTies(ties)
    .slice(0, WORDS_ONLY.tests)
    .filter(({ path }) => isInReach(path));
}

function isSamePackage(view: ProjectView, test: string, file: string): boolean {
  return view.isSamePackage?.(test, file) ?? true;
}

/** A test's reason, with the file that it covers in the place of "it". */
export function describeTie({ path, reason }: { path: string; reason: string }, file: string): string {
  return path === file
    ? reason
    : reason.replace(/\bit(s)?\b/, (_, owns) => `${inlineCode(file)}${owns ? "'s" : ""}`);
}

/** Whether anything but words says that a test runs a file's code. */
export function mayProve(view: ProjectView, search: CodeSearch, test: string, file: string): boolean {
  const isCovering = view.testsFor(file).some(({ path }) => path === test);
  const loading = isCovering ? "possible" : (view.checkLoading?.(test, file) ?? "possible");
  if (loading !== "unlikely") return loading === "possible";
  const companions = search.listChangedWith?.(file) ?? [];
  return companions.some(({ path, together }) => path === test && together >= MIN_SHARED_COMMITS);
}
