import { join } from "node:path";
import { describeLeftover } from "@gromit/fact/internal/plain";
import { abbreviate, inlineCode } from "@gromit/text/internal";
import type { WorkCheck } from "../contract.js";
import { type HookContext, unlessSlow } from "./hook-context.js";
import { closeJournal } from "./journal.js";

/** A host may hand the message back to us as a prompt. */
export const STOP_CHECK_START = "Gromit checked the change.";
const CLOSING = "Deal with what matters, or say why it doesn't. You won't be told again.";
const MOST = { leftovers: 8, files: 4, commands: 3 };

/** Tells an agent that has changed files, and is about to stop, what its work may lack. */
export async function checkBeforeStop(context: HookContext): Promise<void> {
  const { event, memory, session, reply } = context;
  const { stop_hook_active, loop_count, status = "completed" } = event.payload;
  const journal = closeJournal(context);
  // What it does in answer to us is never checked, so this can't loop, whatever the host says of itself.
  const isAnswerToUs = session.take("stop-checks").length > 0 || stop_hook_active || loop_count;
  if (isAnswerToUs || status !== "completed" || !journal.mayHaveChanges) return;

  const project = await memory.projectAt(event.cwd);
  if (!project) return;
  const toFile = (path: string) => join(project.root, path);
  const only = (path: string) => journal.isAgentsChange(toFile(path));
  const checked = await unlessSlow(context, project, async (signal) =>
    memory.checkWork?.(project.root, { only, signal }),
  );
  if (!checked?.answer) return;

  const { files, leftovers, usually_changed, proof } = checked.answer;
  const untold = leftovers.filter(({ path, name }) => !session.isSeen("leftover", `${path} ${name}`));
  for (const { path, name } of untold) session.mark("leftover", `${path} ${name}`);
  const habits = usually_changed
    .slice(0, MOST.files)
    .filter(({ path }) => session.mark("usually changed", path));
  const tests = proof.commands.filter(({ kind }) => kind === "test");
  const proofWords = [...proof.tests, ...tests.flatMap(({ run }) => run.split(" "))];
  const unrun = journal.wasTested(files.map(toFile), proofWords) ? [] : tests.slice(0, MOST.commands);

  const lines = [...describeLeftovers(untold), ...habits.map(describeHabit), ...unrun.map(describeUnrun)];
  if (lines.length === 0) return;
  session.append("stop-checks", true);
  // If that couldn't be kept, nothing of ours would end a loop.
  if (!session.fault) reply.append([STOP_CHECK_START, lines.join("\n"), CLOSING].join("\n\n"));
}

function describeLeftovers(leftovers: WorkCheck["leftovers"]): string[] {
  const lines = leftovers.slice(0, MOST.leftovers).map(describeLeftover);
  const more = leftovers.length - lines.length;
  return more > 0 ? [...lines, `- ${more} more such lines, which \`brief\` with \`changed\` lists`] : lines;
}

function describeHabit({ path, with: changed, together, of }: WorkCheck["usually_changed"][number]): string {
  return `- ${inlineCode(path)} is unchanged. It changed with ${inlineCode(changed)} in ${together} of ${of} commits`;
}

function describeUnrun({ run, cwd }: WorkCheck["proof"]["commands"][number]): string {
  return `- Not run since the last edit: ${inlineCode(abbreviate(run, 1000))}${cwd === "." ? "" : ` in ${inlineCode(cwd)}`}`;
}
