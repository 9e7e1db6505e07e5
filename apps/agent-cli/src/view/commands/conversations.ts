import type { Session } from "@gromit/agent";
import { listPastEvents } from "@gromit/agent/sessions";
import { paint } from "@gromit/terminal/inline";
import type { Chat } from "../chat.js";

export async function startConversation(chat: Chat): Promise<void> {
  await chat.conversation.open();
  chat.say([paint("dim", "This is a new conversation.")]);
}

export async function clearConversation(chat: Chat): Promise<void> {
  await chat.conversation.open();
  chat.screen.clear();
  chat.transcript.forgetExpandables();
  greet(chat);
}

export function greet(chat: Chat): void {
  chat.say([
    `${paint("bold", "gromit-agent")} ${paint("dim", `in ${chat.wired.memory.project}`)}`,
    paint("dim", "/help lists the commands and keys. @ names a file, and ! runs a command."),
  ]);
}

/** With no id, the user picks one. */
export async function resumeConversation(chat: Chat, id?: string): Promise<void> {
  const session = id ? await chat.wired.sessions.get(id) : await pickSession(chat);
  if (session) await openSession(chat, session);
}

export async function openSession(chat: Chat, session: Session): Promise<void> {
  await chat.conversation.open(session);
  for (const event of listPastEvents(session)) chat.transcript.take(event);
  chat.transcript.settle();
  // It comes last, since the start of a long conversation has scrolled away.
  chat.say(["", paint("dim", `Resumed ${session.id}: ${session.title}`)]);
}

/** What was said in private mustn't be saved afterwards, so leaving takes a new conversation. */
export function toggleIncognito(chat: Chat): void {
  const { conversation, work } = chat;
  if (!conversation.isIncognito) conversation.goIncognito();
  else if (!work.current) void work.run(() => leaveIncognito(chat));
}

export async function compactConversation(
  chat: Chat,
  focus: string | undefined,
  signal: AbortSignal,
): Promise<void> {
  const agent = await chat.conversation.ensureOpen();
  const hasCompacted = await agent.compact({ focus, signal });
  if (!hasCompacted) chat.say([paint("dim", signal.aborted ? "Interrupted." : "Nothing was compacted.")]);
}

async function leaveIncognito(chat: Chat): Promise<undefined> {
  chat.pager = undefined;
  if (!(await chat.dialogs.confirm("Leave incognito, and start a new conversation?"))) return;
  chat.conversation.isIncognito = false;
  await startConversation(chat);
}

async function pickSession(chat: Chat): Promise<Session | undefined> {
  const sessions = await chat.wired.sessions.list();
  if (sessions.length > 0) return chat.dialogs.choose("Resume which session?", sessions, labelSession);
  chat.say(["This project has no session."]);
  return undefined;
}

function labelSession({ id, updated_at, title }: Session): string {
  return `${id}  ${updated_at.slice(0, 16).replace("T", " ")}  ${title}`;
}
