import { diffLines, paint } from "@gromit/terminal/inline";
import { abbreviate, printableLine } from "@gromit/text/internal";
import type { Chat } from "../chat.js";

export async function showDiff(chat: Chat): Promise<void> {
  const agent = await chat.conversation.ensureOpen();
  const diff = await agent.diff();
  chat.say(diff === "" ? [paint("dim", "It has changed no file.")] : diffLines(diff));
}

export async function undoTurn(chat: Chat): Promise<void> {
  const agent = await chat.conversation.ensureOpen();
  const undone = await agent.undo();
  if (!undone) return chat.say([paint("dim", "There is nothing to undo.")]);
  const { prompt, restored, kept, backup } = undone;
  if (restored.length + kept.length === 0)
    return chat.say([paint("dim", `Already as it was before: ${abbreviate(prompt, 100)}`)]);
  const verb = restored.length === 0 ? "Could not undo" : kept.length > 0 ? "Partly undid" : "Undid";
  chat.say([
    paint("bold", `${verb}: ${abbreviate(prompt, 100)}`),
    ...restored.map((path) => paint("green", `  Restored ${printableLine(path)}`)),
    ...kept.map(({ path, reason }) => paint("yellow", `  Kept ${printableLine(path)}: ${reason}`)),
    ...(backup ? [paint("dim", `  What was replaced is in ${backup}`)] : []),
  ]);
}
