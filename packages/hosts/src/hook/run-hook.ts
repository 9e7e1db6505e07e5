import { getErrorMessage } from "@gromit/errors/internal";
import { decodeText } from "@gromit/text";
import type { HookOptions, HostName } from "../contract.js";
import { asFields } from "../protocol/fields.js";
import { type EventKind, HOSTS, isDisabled } from "../protocol/hosts.js";
import { readEvent, readOwnToolName } from "../protocol/read-event.js";
import { logFault } from "../state/log.js";
import { nameContext, nameSession, openState, prune } from "../state/session.js";
import { announceCall } from "../state/tool-calls.js";
import { answerToolCall } from "./after-tool.js";
import { noticeCompaction } from "./compaction.js";
import { deliverPendingGuides, offerGuide } from "./guide.js";
import { findProject, type HookContext } from "./hook-context.js";
import { HookReply } from "./hook-reply.js";
import { noteTurnStart } from "./journal.js";
import { placeEvent } from "./place-event.js";
import { answerPrompt } from "./prompt.js";
import { checkBeforeStop, noteUsersPrompt } from "./stop-check.js";

/** Every host takes this as "nothing to say". Gemini would read an empty output from stderr instead. */
const NOTHING = "{}";

/** Answers one event's payload with the JSON to print. It never rejects: a fault is logged, and costs only the context. */
export async function runHook(
  configured: HostName,
  input: string | Uint8Array,
  options: HookOptions,
): Promise<string> {
  const { env, folder } = options;
  if (isDisabled(env)) return NOTHING;
  const log = (error: unknown) =>
    logFault(folder, `The ${configured} hook failed: ${getErrorMessage(error)}`);
  try {
    const given = readEvent(configured, parse(input), env);
    if (!given) return NOTHING;
    // Keeping state, or even a log, would write to the repository. `doctor` says so.
    if (options.memory.holdsWorkspace?.(given.cwd)) return NOTHING;
    const host = HOSTS[given.host];
    const session = openState(folder, nameSession(given));
    const event = placeEvent(given, session);
    const seen = openState(folder, nameContext(event));
    const reply = new HookReply(host, seen);
    // What is in the reply has been marked as seen, so it must go out whatever fails later.
    await handle({ ...options, event, seen, session, reply }).catch(log);
    if (seen.fault) log(seen.fault);
    if (!reply.text) return NOTHING;
    options.onAnswer?.(event.kind);
    return JSON.stringify(
      event.kind === "stop" ? host.keepGoing(reply.text) : host.reply(event.name, reply.text),
    );
  } catch (error) {
    log(error);
    return NOTHING;
  }
}

function parse(input: string | Uint8Array) {
  try {
    return asFields(JSON.parse(decodeText(Buffer.from(input))?.text ?? ""));
  } catch {
    // The parser's own message would quote the payload, which may hold a secret.
    throw new Error("Its input is not JSON.");
  }
}

async function handle(context: HookContext): Promise<void> {
  const { host, kind } = context.event;
  const hasLostGuide =
    noticeCompaction(context) && kind !== "start" && HOSTS[host].afterCompaction === "loses";
  if (hasLostGuide) await giveGuide(context, { takesContext: kind !== "compact" });
  await HANDLERS[kind]?.(context);
}

async function giveGuide(context: HookContext, how: { takesContext: boolean }): Promise<void> {
  const project = await findProject(context);
  if (project) await offerGuide(context, project, how);
}

const HANDLERS: Readonly<Partial<Record<EventKind, (context: HookContext) => Promise<void>>>> = {
  async start(context) {
    const { host, payload } = context.event;
    prune(context.folder);
    noteTurnStart(context);
    const { dropsStartAfter } = HOSTS[host];
    await giveGuide(context, { takesContext: !dropsStartAfter || payload.source !== dropsStartAfter });
  },

  "agent-start": (context) => giveGuide(context, { takesContext: true }),

  async prompt(context) {
    noteUsersPrompt(context);
    deliverPendingGuides(context);
    await answerPrompt(context);
  },

  async "before-tool"({ event, folder }) {
    const tool = readOwnToolName(event.payload);
    if (tool) announceCall(folder, { tool, input: event.payload.tool_input, context: nameContext(event) });
  },

  tool: answerToolCall,

  async stop(context) {
    // A sub-agent's work is checked when its parent stops.
    if (!context.event.agent) await checkBeforeStop(context);
  },
};
