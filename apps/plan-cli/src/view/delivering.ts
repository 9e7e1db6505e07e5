// The commands that take a plan to the files.

import { countOpenWork, listSubtree } from "@gromit/plan/internal";
import { suggestCommitMessage } from "@gromit/plan-host";
import { paint, plain } from "@gromit/terminal/screen";
import { plural } from "@gromit/text/internal";
import { summarizeOpenWork } from "../open-work.js";
import { describeCommand, describeCommit, describeResults, listWarnings, NO_COMMAND } from "../wording.js";
import { describeSelection } from "./progress.js";
import type { View, Work } from "./state.js";

/** Several nodes in a plain folder have no one subtree, and are proven and applied together or not at all. */
const PICK_ONE = "Select a node of the plan, or the top row for all of it.";

function selected(view: View, work: Work) {
  const [node, other] = view.selection;
  return node && !other ? describeSelection(view, node, work) : undefined;
}

export async function verify(view: View, work: Work): Promise<string | undefined> {
  const { workbench, developer, backendName } = view.planner;
  const selection = selected(view, work);
  if (!selection) return PICK_ONE;
  const commands = await workbench.commandsFor(selection);
  if (commands.length === 0) return NO_COMMAND;
  const shown = commands.map((command) => plain(`$ ${describeCommand(command)}`));
  if (!(await view.dialogs.confirm("Run these on a patched copy?", shown))) return undefined;

  const results = await workbench.verify({ ...selection, commands });
  view.note = { title: "Verification", text: describeResults(results) };
  const failed = results.filter(({ outcome }) => outcome === "failed");
  if (failed.length === 0)
    return results.every(({ outcome }) => outcome === "passed")
      ? `Verified. ${describeGaps(view) || "/apply applies it."}`
      : "Could not verify.";
  if (!backendName) return "It failed.";
  await developer.repair({ ...selection, failure: describeResults(failed) });
  return "It failed, and the patches were repaired. /verify runs it again.";
}

/** Tests that pass don't show that a request is met, or that a use which they never reach is mended. */
function describeGaps({ task }: View): string {
  const open = task ? summarizeOpenWork(countOpenWork(task)) : "";
  return open && `But the plan has ${open}.`;
}

export async function apply(view: View, work: Work): Promise<string | undefined> {
  const selection = selected(view, work);
  if (!selection) return PICK_ONE;
  const task = await view.planner.workbench.refresh(selection.taskId, { searchUses: true });
  const drafted = listSubtree(task, selection.nodeId).filter(
    ({ diffId = "" }) => task.diffs[diffId]?.state === "drafted",
  );
  const shown = [
    ...listWarnings(task, selection.nodeId).flatMap((warning) => [paint("yellow", warning), ""]),
    ...[...new Set(drafted.map(({ path }) => path))].map(plain),
  ];
  if (drafted.length > 0 && !(await view.dialogs.confirm("Apply the patches to these files?", shown)))
    return undefined;
  // What an agent changes while the question is up hasn't been agreed to.
  if (view.task?.revision !== task.revision) return "The plan has changed meanwhile. Nothing was applied.";
  const paths = await view.planner.workbench.apply(selection);
  return `Applied ${plural(paths.length, "file")}. /commit commits them.`;
}

/** Puts a message on the line, to be edited. Its Enter leads to a question, as it may end any sentence. */
export function startCommit(view: View): void {
  const line = { before: view.task ? suggestCommitMessage(view.task) : "", after: "" };
  view.changed({ line, prompt: "Commit" });
}

export async function commit(view: View, message: string, work: Work): Promise<string | undefined> {
  const selection = selected(view, work);
  if (!selection) return PICK_ONE;
  if (!(await view.dialogs.confirm("Commit with this message?", [plain(message)]))) return undefined;
  return describeCommit(await view.planner.workbench.commit({ ...selection, message }));
}
