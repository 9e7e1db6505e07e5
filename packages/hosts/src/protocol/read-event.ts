import type { Environment, HostName } from "../contract.js";
import { asFields, asText, asTexts, type Fields } from "./fields.js";
import { type EventKind, HOSTS } from "./hosts.js";

export interface HookEvent {
  readonly host: HostName;
  /** As the host calls it. */
  readonly name: string;
  readonly kind: EventKind;
  readonly session: string;
  /** A sub-agent, which has a context of its own. */
  readonly agent?: string;
  readonly agentType?: string;
  readonly cwd: string;
  /** The folders that the host was started in, or has open. */
  readonly launched: readonly string[];
  /** The agent's context has been emptied or summarised. */
  readonly forgets: boolean;
  readonly payload: Fields;
}

/** Undefined for an event that is nothing to us. */
export function readEvent(configured: HostName, payload: Fields, env: Environment): HookEvent | undefined {
  // Cursor runs the hooks in Claude's settings too, with its own payloads.
  const host = payload.cursor_version ? "cursor" : configured;
  const { events, launchVariable = "" } = HOSTS[host];
  const name = asText(payload.hook_event_name);
  if (!name) throw new Error("The payload has no hook_event_name.");
  const kind = Object.hasOwn(events, name) ? events[name] : undefined;
  // Gemini sends this before it checks whether to compress at all, so on ordinary turns too.
  if (!kind || (name === "PreCompress" && payload.trigger !== "manual")) return undefined;

  const roots = asTexts(payload.workspace_roots).map((root) => root.replace(/^\/(?=[a-z]:)/i, ""));
  const cwd =
    asText(asFields(payload.tool_input).working_directory) ??
    asText(payload.cwd) ??
    roots[0] ??
    env[launchVariable];
  const session = asText(payload.conversation_id) ?? asText(payload.session_id);
  if (!cwd || !session) throw new Error(`The payload of ${name} has no ${cwd ? "session_id" : "cwd"}.`);
  return {
    host,
    name,
    kind,
    session,
    agent: asText(payload.agent_id),
    agentType: asText(payload.agent_type),
    cwd,
    launched: roots.length > 0 ? roots : [env[launchVariable] || cwd],
    forgets:
      kind === "compact" ||
      (kind === "start" && (payload.source === "compact" || payload.source === "clear")),
    payload,
  };
}
