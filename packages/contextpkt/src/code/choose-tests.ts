import { inlineCode, joinLines, splitLines } from "@gromit/text";
import type { ProjectView } from "../contract.js";
import { chunkFile } from "./chunks.js";
import type { RelevantFile } from "./relevant-files.js";

export interface ChosenTest {
  readonly path: string;
  /** Markdown that follows its path. */
  readonly why: string;
}

const MAX_TESTS = 4;
const MIN_SHARE = 0.3;
const TESTS_READ = 10;
/** A test is tied to the task by words alone if it scores this share of what the best code does. */
const MIN_WORDS_SHARE = 0.45;
const WORDS_ONLY_STRENGTH = 0.4;

/** The tests that cover the likeliest files, by name or import, and the one that best matches the task's words. */
export async function chooseTests(
  view: ProjectView,
  query: string,
  focus: readonly RelevantFile[],
): Promise<ChosenTest[]> {
  const covering = focus.flatMap((file) =>
    view.testsFor(file.path).map((test) => ({
      path: test.path,
      why: describeTie(test, file.path),
      worth: file.weight * test.strength,
    })),
  );

  // Tests that go through a package's public face import none of its files by name.
  const matches = focus.some(({ role }) => role === "source") ? await matchTests(view, query, focus) : [];
  const byWords = matches
    .slice(0, 1)
    .filter(({ share }) => share >= MIN_WORDS_SHARE)
    .map(({ path, name }) => ({
      path,
      why: `uses the task's words${name ? `, in ${inlineCode(name)}` : ""}`,
      worth: WORDS_ONLY_STRENGTH,
    }));
  const relevanceOf = (path: string) =>
    (matches.find((match) => match.path === path)?.share ?? 0) / (matches[0]?.share || 1);

  const ranked = [...covering, ...byWords]
    .map((test) => ({ ...test, worth: test.worth * (0.5 + relevanceOf(test.path)) }))
    .sort((left, right) => right.worth - left.worth);
  // Many tests may have the same loose tie to a file. Two of them say as much as ten.
  const addsSomething = (test: ChosenTest) =>
    ranked.find(({ path }) => path === test.path) === test &&
    ranked
      .filter(({ why }) => why === test.why)
      .slice(0, 2)
      .some((each) => each === test);
  return ranked
    .filter((test) => test.worth >= (ranked[0]?.worth ?? 0) * MIN_SHARE && addsSomething(test))
    .slice(0, MAX_TESTS);
}

/** A test's reason, with the file that it covers in the place of "it". */
export function describeTie({ path, reason }: { path: string; reason: string }, file: string): string {
  return path === file
    ? reason
    : reason.replace(/\bit(s)?\b/, (_, owns) => `${inlineCode(file)}${owns ? "'s" : ""}`);
}

/** Single tests, best first. A file is judged by its best test, since the right one often lies in a very long file. */
async function matchTests(view: ProjectView, query: string, focus: readonly RelevantFile[]) {
  const hits = view.search(query, { limit: 300 }).filter(({ path }) => view.file(path)?.role === "test");
  const runnable = hits.slice(0, 3 * TESTS_READ).filter(({ path }) => view.testsFor(path)[0]?.path === path);
  const tests: { path: string; title?: string; text: string }[] = [];
  for (const { path } of runnable.slice(0, TESTS_READ)) {
    const lines = splitLines((await view.readText(path)) ?? "");
    for (const { start, end, definition } of chunkFile(lines, view.definitionsOf(path))) {
      tests.push({ path, title: definition?.name, text: joinLines(lines, start, end) });
    }
  }
  const code = focus.flatMap(({ chunks, text }) =>
    chunks.slice(0, 1).map(({ start, end }) => ({ text: joinLines(text, start, end) })),
  );
  const scores = view.scorePassages(query, [...tests, ...code]);
  const bestCode = Math.max(...scores.slice(tests.length), Number.MIN_VALUE);
  return tests
    .map(({ path, title }, at) => ({ path, name: title, share: Math.min((scores[at] ?? 0) / bestCode, 100) }))
    .sort((left, right) => right.share - left.share);
}
