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
  /** The folders that the host was started in, or has open. None if this event doesn't tell. */
  readonly launched: readonly string[];
  readonly payload: Fields;
}

/** Undefined for an event that is nothing to us. */
export function readEvent(configured: HostName, payload: Fields, env: Environment): HookEvent | undefined {
  const host = identifyHost(configured, payload);
  const { events, launchVariable = "", givesCallFolder } = HOSTS[host];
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
  // Copilot gives a sub-agent a session of its own, and names its parent's.
  const session =
    asText(payload.conversation_id) ?? asText(payload.parent_agent_id) ?? asText(payload.session_id);
  if (!cwd || !session) throw new Error(`The payload of ${name} has no ${cwd ? "session_id" : "cwd"}.`);
  const isOfTool = kind === "tool" || kind === "before-tool";
  return {
    host,
    name,
    kind,
    session,
    agent: asText(payload.agent_id),
    agentType: asText(payload.agent_type),
    cwd,
    launched: roots.length > 0 ? roots : givesCallFolder && isOfTool ? [] : [env[launchVariable] || cwd],
    payload,
  };
}

/** Cursor and VS Code run the hooks in Claude Code's settings too, with payloads of their own. */
function identifyHost(configured: HostName, { cursor_version, timestamp }: Fields): HostName {
  if (cursor_version) return "cursor";
  return configured === "claude" && timestamp ? "copilot" : configured;
}

/** The name of Gromit's own MCP tool that an event is about, however the host spells it. */
export function readOwnToolName({ tool_name }: Fields): string | undefined {
  return /(?:^|_)gromit[_-]{1,2}([a-z]+)$/.exec(asText(tool_name) ?? "")?.[1];
}
