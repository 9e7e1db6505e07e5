import { inlineCode } from "@gromit/text";
import type { Candidate, Item } from "../budget/candidate.js";
import type { RelevantFile } from "../code/relevant-files.js";
import type { ProjectView } from "../contract.js";
import { commandItem } from "./knowledge.js";

/** Only the files likeliest to change decide which tests to run. */
const FOCUS = { files: 3, weight: 0.3 };
const MAX_TESTS = 4;
const MIN_TEST_SHARE = 0.3;
/** For a test that is tied to the task by its words alone. */
const WORDS_ONLY_STRENGTH = 0.3;

const NO_TEST = "- No test was found for these files. Add one.";
const NO_COMMAND = "- No test command was found in this repository.";

/** The acceptance criteria, the tests that cover the files, and the narrowest commands that run them. */
export function proofSection(
  view: ProjectView,
  { query, files, criteria }: { query: string; files: readonly RelevantFile[]; criteria: readonly Item[] },
): Candidate {
  const focus = files.filter(({ weight }) => weight >= FOCUS.weight).slice(0, FOCUS.files);
  const tests = chooseTests(view, query, focus);
  const commands = view.commandsFor({
    files: focus.length > 0 ? focus.map(({ path }) => path) : ["."],
    tests: tests.map(({ path }) => path),
  });

  const placed = (items: readonly Item[], position: number) => items.map((item) => ({ ...item, position }));
  const runs = commands.filter(({ kind }) => kind === "test").map((command) => commandItem(command));
  const named = tests.map(({ path, why }) => ({ label: path, text: `- ${inlineCode(path)} ${why}` }));
  const hasSource = focus.some(({ role }) => role === "source");
  return {
    name: "proof-requirements",
    tier: "core",
    items: [
      ...placed(runs.length > 0 ? runs : [{ label: "no command", text: NO_COMMAND }], 2),
      ...placed(criteria, 0),
      ...placed(named.length > 0 || !hasSource ? named : [{ label: "no test", text: NO_TEST }], 1),
      ...placed(
        commands.filter(({ kind }) => kind !== "test").map((command) => commandItem(command)),
        3,
      ),
    ],
  };
}

function chooseTests(
  view: ProjectView,
  query: string,
  focus: readonly RelevantFile[],
): { path: string; why: string }[] {
  const hits = view.search(query, { limit: 300 }).filter(({ path }) => view.file(path)?.role === "test");
  const relevance = new Map(hits.map(({ path, score }) => [path, score / (hits[0]?.score ?? 1)]));

  const covering = focus.flatMap((file) =>
    view.testsFor(file.path).map(({ path, reason, strength }) => ({
      path,
      why:
        path === file.path
          ? "is part of the task"
          : reason.replace(/\bits?\b/, (word) => inlineCode(file.path) + (word === "its" ? "'s" : "")),
      worth: file.weight * strength,
    })),
  );
  // Tests that go through a package's public face import none of its files by name.
  const [likeliest] = focus.some(({ role }) => role === "source")
    ? hits.slice(0, 5).filter(({ path }) => view.testsFor(path).length > 0)
    : [];
  const byWords =
    likeliest && (hits[0]?.score ?? 0) > 0.8
      ? [{ path: likeliest.path, why: "uses the task's words", worth: WORDS_ONLY_STRENGTH }]
      : [];

  const ranked = [...covering, ...byWords]
    .map((test) => ({ ...test, worth: test.worth * (0.5 + (relevance.get(test.path) ?? 0)) }))
    .sort((left, right) => right.worth - left.worth);
  return ranked
    .filter(
      (test) =>
        test.worth >= (ranked[0]?.worth ?? 0) * MIN_TEST_SHARE &&
        ranked.find(({ path }) => path === test.path) === test,
    )
    .slice(0, MAX_TESTS);
}
