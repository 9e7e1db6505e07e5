import type { AttachedProject } from "../contract.js";
import { asText } from "../protocol/fields.js";
import { HOSTS } from "../protocol/hosts.js";
import { createConversation } from "../state/conversation.js";
import { hasSeenCode } from "../state/seen-code.js";
import { findProject, type HookContext, unlessSlow } from "./hook-context.js";
import { STOP_CHECK_START } from "./stop-check.js";

/** A packet for a prompt is small. It is measured as the host measures, four to a token, so it surely fits. */
const PACKET = { budget: 1500, perToken: 4 };
const PENDING = "pending-prompt";
const MAX_PENDING_LENGTH = 4000;
/** Gemini CLI puts our answer to the start of a session before the user's words. */
const OUR_CONTEXT = /^\s*<hook_context>[^<]*<\/hook_context>/;

/** For the host itself: a slash command, a shell command or a note. */
const COMMAND = /^(?:[/!]\S|#[^\s\d])/;
/** Fewer words may be a search to `brief`, but to an agent they are mostly a reply. */
const MIN_WORDS = 3;

export async function answerPrompt(context: HookContext): Promise<void> {
  const { event, brief, seen, memory } = context;
  const task = (asText(event.payload.prompt) ?? "").replace(OUR_CONTEXT, "").trim();
  if (!brief || !(await needsCode(task, seen))) return deliverPendingPacket(context);
  // A new task outdates the one that was waiting.
  seen.take(PENDING);
  const project = await findProject(context);
  if (!project || (await addPacket(context, project, task))) return;
  if (memory.redact) seen.append(PENDING, memory.redact(task.slice(0, MAX_PENDING_LENGTH)));
}

/** For a prompt that came while its project was being inspected. */
export async function deliverPendingPacket(context: HookContext): Promise<void> {
  const { seen, memory, event } = context;
  const project = seen.read(PENDING).length > 0 ? await memory.projectAt(event.cwd) : undefined;
  const [task] = project?.isInspected ? seen.take<string>(PENDING) : [];
  if (project && task) await addPacket(context, project, task);
}

/** False if memory wasn't ready. */
async function addPacket(context: HookContext, project: AttachedProject, task: string): Promise<boolean> {
  const { memory, event, seen, reply } = context;
  const { measure, cap } = HOSTS[event.host];
  const countTokens = (text: string) => Math.ceil(measure(text) / PACKET.perToken);
  const budget = Math.min(PACKET.budget, Math.floor((cap - measure(reply.text)) / PACKET.perToken) - 1);
  if (budget < PACKET.budget / 3) return true;
  const made = await unlessSlow(context, project, (signal) =>
    memory.brief(project.root, task, { budget, countTokens, signal }, createConversation(seen)),
  );
  if (made?.answer) reply.append(made.answer);
  return made !== undefined;
}

/** Whether a prompt is worth a packet. An overview isn't, since a session starts with the guide. */
async function needsCode(prompt: string, seen: HookContext["seen"]): Promise<boolean> {
  const start = prompt.trim().slice(0, 2000);
  // Chinese and Japanese have about two characters to a word, and no spaces.
  const words = (start.match(/[\u3040-\u9fff]{1,2}|[^\s\u3040-\u9fff]+/g) ?? []).length;
  if (COMMAND.test(start) || start.startsWith(STOP_CHECK_START) || words < MIN_WORDS) return false;
  // Its word lists are too much to load for every tool call.
  const { classifyPrompt, pointsBack } = await import("@gromit/text/internal/prompt");
  if (pointsBack(prompt) && hasSeenCode(seen)) return false;
  const kind = classifyPrompt(start);
  return kind === "task" || kind === "question";
}
