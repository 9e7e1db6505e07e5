import { inlineCode } from "@gromit/text";
import { abbreviate } from "@gromit/text/internal";
import type { Candidate, Item } from "../budget/candidate.js";
import type { ChosenTest } from "../code/choose-tests.js";
import type { ProjectView } from "../contract.js";
import { commandItem } from "./knowledge.js";

export interface Proof {
  /** The files that are likely to change, or have. */
  readonly files: readonly string[];
  readonly tests: readonly ChosenTest[];
  /** Files that the named tests don't cover, so that their package's whole command is due. */
  readonly unproven?: readonly string[];
  readonly criteria: readonly Item[];
}

const NO_TEST = "- No test was found for these files. Add one.";
const NO_COMMAND = "- No test command was found in this repository.";
const ALL_HIDDEN = "- No test command is offered. `gromit command list` shows those that are hidden.";

const MAX_SKIP_WARNINGS = 4;
const MAX_GUARD_LENGTH = 100;

/** The acceptance criteria, the tests that cover the files, and the narrowest commands that run them. */
export async function proofSection(
  view: ProjectView,
  { files, tests, unproven = [], criteria }: Proof,
): Promise<Candidate> {
  const commands = await view.commandsFor({
    files: files.length > 0 ? files : ["."],
    tests: tests.map(({ path }) => path),
    unproven,
  });

  const placed = (items: readonly Item[], position: number) => items.map((item) => ({ ...item, position }));
  const runs = commands.filter(({ kind }) => kind === "test").map((command) => commandItem(view, command));
  const named = tests.map(({ path, why }) => ({ label: path, text: `- ${inlineCode(path)} ${why}` }));
  const hasSource = files.some((path) => view.file(path)?.role === "source");
  return {
    name: "proof-requirements",
    tier: "core",
    items: [
      ...placed(
        runs.length > 0
          ? runs
          : [{ label: "no command", text: view.hasHiddenCommands ? ALL_HIDDEN : NO_COMMAND }],
        2,
      ),
      ...placed(runs.length > 0 ? await listSkipWarnings(view, tests) : [], 2),
      ...placed(criteria, 0),
      ...placed(named.length > 0 || !hasSource ? named : [{ label: "no test", text: NO_TEST }], 1),
      ...placed(
        commands.filter(({ kind }) => kind !== "test").map((command) => commandItem(view, command)),
        3,
      ),
    ],
  };
}

/** A runner passes when its tests skip themselves, and whoever reads only its exit code would take that for a proof. */
async function listSkipWarnings(view: ProjectView, tests: readonly ChosenTest[]): Promise<Item[]> {
  const warnings: Item[] = [];
  for (const { path } of tests) {
    const guard = await view.skipGuardOf?.(path);
    if (!guard) continue;
    const place = guard.path === path ? `line ${guard.line}` : inlineCode(`${guard.path}:${guard.line}`);
    const code = inlineCode(abbreviate(guard.text, MAX_GUARD_LENGTH));
    warnings.push({
      label: `skips in ${path}`,
      text: `- Check that ${inlineCode(path)} ran. It may skip its tests, by ${place}: ${code}`,
    });
    if (warnings.length === MAX_SKIP_WARNINGS) break;
  }
  return warnings;
}
