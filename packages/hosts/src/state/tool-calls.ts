// An MCP server isn't told which conversation calls it. The hook before the call is, and leaves word for the server.
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { shortHash } from "@gromit/fact/internal/plain";
import type { Conversation } from "../contract.js";
import { asFields } from "../protocol/fields.js";
import { createConversation } from "./conversation.js";
import { openState } from "./session.js";

/** The user may be asked in between. An older word is of a call that was refused. */
const MAX_AGE_MS = 120_000;
/** Two agents made the same call at once, so neither can be told. */
const AMBIGUOUS = "";

/** Hosts add arguments of their own, so a call is known by those that say what is wanted. */
function locateCall(folder: string, tool: string, input: unknown): string {
  const { task, file, base, changed, short } = asFields(input);
  return join(folder, "calls", shortHash([tool, task, file, base, changed, short]));
}

function readFresh(file: string): string | undefined {
  return existsSync(file) && Date.now() - statSync(file).mtimeMs < MAX_AGE_MS
    ? readFileSync(file, "utf8")
    : undefined;
}

export function announceCall(folder: string, call: { tool: string; input: unknown; context: string }): void {
  const file = locateCall(folder, call.tool, call.input);
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(file, (readFresh(file) ?? call.context) === call.context ? call.context : AMBIGUOUS);
}

/** The conversation that has just announced this call. `folder` is the hooks'. Without one, an answer must be whole. */
export function findConversation(folder: string, tool: string, input: unknown): Conversation | undefined {
  const file = locateCall(folder, tool, input);
  try {
    const context = readFresh(file);
    rmSync(file, { force: true });
    return context ? createConversation(openState(folder, context)) : undefined;
  } catch {
    // A whole answer is right too.
    return undefined;
  }
}
