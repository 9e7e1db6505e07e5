import type { ToolOutput } from "../contract.js";
import { bashTool, guessPrintedFile, SECONDS } from "../tools/bash.js";
import { createProbeRunner } from "../tools/shell.js";
import type { Conversation } from "./conversation.js";
import { cutOutput } from "./cut-output.js";
import { createLiveOutput } from "./live-output.js";
import { INTERRUPTED } from "./prompts.js";

/** Nobody chose a model for it, so it must fit a small context. */
const MAX_LENGTH = 8000;

/** Runs a command that the user typed, and tells the model of it. What it changes is the user's own work. */
export async function runUserCommand(
  conversation: Conversation,
  command: string,
  signal?: AbortSignal,
): Promise<ToolOutput> {
  const { toolContext, messages, emit } = conversation;
  const { permissions, redact = (text) => text } = toolContext;
  const call = { id: `user-${messages.length}`, name: "bash" };
  const prepared = await bashTool({ ...toolContext, sandbox: undefined }).prepare({
    command,
    timeout_seconds: SECONDS.most,
  });
  const denial = await permissions.findDenial(
    { tool: "bash", command },
    createProbeRunner(toolContext, signal),
  );

  emit({ type: "tool_call", ...call, input: { command } });
  const live = createLiveOutput(
    (text) => redact(text, guessPrintedFile(command)),
    (delta) => emit({ type: "output", id: call.id, delta }),
  );
  const output: ToolOutput = await prepared
    .run(signal, live.add)
    .catch((error) => (signal?.aborted ? { text: INTERRUPTED, failed: true } : Promise.reject(error)))
    .finally(live.stop);
  const fullText = redact(output.text, "output.js");
  const cut = (text: string) => cutOutput(text, { most: MAX_LENGTH, isCommand: true });
  const { failed = false } = output;
  emit({
    type: "tool_result",
    ...call,
    text: cut(fullText),
    failed,
    ...(fullText.length > MAX_LENGTH && { fullText }),
  });

  const typed = redact(command, "");
  const told = denial ? "[its output is withheld]" : cut(permissions.withholdHiddenText(fullText, command));
  await conversation.add({
    role: "user",
    text: `I ran this myself:\n$ ${typed}\n${told}`,
    shown: `!${typed}`,
  });
  return { ...output, text: fullText };
}
