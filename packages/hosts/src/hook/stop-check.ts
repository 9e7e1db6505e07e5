import { join } from "node:path";
import { describeLeftover } from "@gromit/fact/internal/plain";
import { abbreviate, inlineCode } from "@gromit/text/internal";
import type { WorkCheck } from "../contract.js";
import { asText } from "../protocol/fields.js";
import { HOSTS } from "../protocol/hosts.js";
import { type HookContext, unlessSlow } from "./hook-context.js";
import { closeJournal, noteTurnStart } from "./journal.js";
import { loadRules } from "./load-rules.js";
import { addRules } from "./rules.js";

/** A host may hand the message back to us as a prompt. */
export const STOP_CHECK_START = "Gromit checked the change.";
const STOP_CHECKS = "stop-checks";
const CLOSING = "Deal with what matters, or say why it doesn't.";
const MOST = { leftovers: 8, files: 4, commands: 3 };

/** Tells an agent that has changed files, and is about to stop, what its work may lack. */
export async function checkBeforeStop(context: HookContext): Promise<void> {
  const { event, memory, session, reply } = context;
  const { stop_hook_active, loop_count, status = "completed" } = event.payload;
  const journal = closeJournal(context);
  // What it does in answer to us is never checked, so this can't loop, whatever the host says of itself.
  const isAnswerToUs = session.take(STOP_CHECKS).length > 0 || stop_hook_active || loop_count;
  if (isAnswerToUs || status !== "completed" || !journal.mayHaveChanges) return;

  const project = await memory.projectAt(event.cwd);
  if (!project) return;
  const toFile = (path: string) => join(project.root, path);
  const only = (path: string) => journal.isAgentsChange(toFile(path));
  const checked = await unlessSlow(context, project, async (signal) => {
    const check = async (base?: string) => memory.checkWork?.(project.root, { only, base, signal });
    // A repository may keep no reflog.
    return journal.base ? check(journal.base).catch(() => check()) : check();
  });
  if (!checked) journal.reopen();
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
  // A script may have changed files that no call named, and whose rules therefore never came.
  const unnamed = files
    .map(toFile)
    .filter((file) => !journal.isNamed(file))
    .slice(0, MOST.files);
  const due = await loadRules(
    context,
    unnamed.map((path) => ({ path, via: "shell" })),
  );
  const earlierText = reply.text;
  reply.append([STOP_CHECK_START, ...(lines.length > 0 ? [lines.join("\n")] : [])].join("\n\n"));
  const withoutRules = reply.text;
  addRules(reply, HOSTS[event.host], due.files);
  const hasNews = lines.length > 0 || reply.text !== withoutRules;
  if (hasNews) session.append(STOP_CHECKS, true);
  // If that couldn't be kept, nothing of ours would end a loop.
  if (hasNews && !session.fault) reply.append(CLOSING);
  else reply.text = earlierText;
}

/** A turn that was interrupted had no stop, and what the user has edited since isn't the agent's work. */
export function noteUsersPrompt(context: HookContext): void {
  if (asText(context.event.payload.prompt)?.includes(STOP_CHECK_START)) return;
  context.session.take(STOP_CHECKS);
  noteTurnStart(context);
}

function describeLeftovers(leftovers: WorkCheck["leftovers"]): string[] {
  const lines = leftovers.slice(0, MOST.leftovers).map(describeLeftover);
  const more = leftovers.length - lines.length;
  return more > 0 ? [...lines, `- ${more} more, which \`brief\` with \`changed\` lists`] : lines;
}

function describeHabit({ path, with: changed, together, of }: WorkCheck["usually_changed"][number]): string {
  return `- ${inlineCode(path)} is unchanged. It changed with ${inlineCode(changed)} in ${together} of ${of} commits`;
}

function describeUnrun({ run, cwd }: WorkCheck["proof"]["commands"][number]): string {
  return `- Not run since the last edit: ${inlineCode(abbreviate(run, 1000))}${cwd === "." ? "" : ` in ${inlineCode(cwd)}`}`;
}
