import { inlineCode } from "@gromit/text";
import type { Candidate, Item } from "../budget/candidate.js";
import { chooseTests } from "../code/choose-tests.js";
import type { RelevantFile } from "../code/relevant-files.js";
import type { ProjectView } from "../contract.js";
import { commandItem } from "./knowledge.js";

/** Only the files likeliest to change decide which tests to run. */
const FOCUS = { files: 3, weight: 0.3 };

const NO_TEST = "- No test was found for these files. Add one.";
const NO_COMMAND = "- No test command was found in this repository.";

/** The acceptance criteria, the tests that cover the files, and the narrowest commands that run them. */
export async function proofSection(
  view: ProjectView,
  { query, files, criteria }: { query: string; files: readonly RelevantFile[]; criteria: readonly Item[] },
): Promise<Candidate> {
  const focus = files.filter(({ weight }) => weight >= FOCUS.weight).slice(0, FOCUS.files);
  const tests = await chooseTests(view, query, focus);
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
