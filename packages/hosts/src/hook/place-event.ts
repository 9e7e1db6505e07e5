// Fills in what an event doesn't say, from the earlier ones of its session.
import { shortHash } from "@gromit/fact/internal/plain";
import { asFields } from "../protocol/fields.js";
import { HOSTS } from "../protocol/hosts.js";
import type { HookEvent } from "../protocol/read-event.js";
import type { StoredInjections } from "../state/session.js";

const LAUNCHES = "launches";
const DELEGATIONS = "delegations";

interface Delegation {
  readonly call: string;
  /** Absent once it has ended. */
  readonly agent?: string;
}

export function placeEvent(event: HookEvent, session: StoredInjections): HookEvent {
  return {
    ...event,
    launched: findLaunch(event, session),
    agent: event.agent ?? findSubAgent(event, session),
  };
}

function findLaunch(
  { host, kind, launched, agent }: HookEvent,
  session: StoredInjections,
): readonly string[] {
  if (!HOSTS[host].givesCallFolder) return launched;
  if (kind === "start" && !agent) session.append(LAUNCHES, launched);
  return launched.length > 0 ? launched : (session.read<string[]>(LAUNCHES).at(-1) ?? []);
}

function findSubAgent({ host, kind, payload }: HookEvent, session: StoredInjections): string | undefined {
  const { delegatingTool } = HOSTS[host];
  if (!delegatingTool) return undefined;
  if (kind !== "tool" && kind !== "before-tool") {
    // The user has the word, so no sub-agent is at work, even if one was cut short.
    session.take(DELEGATIONS);
    return undefined;
  }
  if (payload.tool_name === delegatingTool) {
    const call = shortHash(asFields(payload.tool_input));
    session.append(DELEGATIONS, { call, ...(kind === "before-tool" && { agent: `${call} ${Date.now()}` }) });
    return undefined;
  }
  const latest = new Map(session.read<Delegation>(DELEGATIONS).map(({ call, agent }) => [call, agent]));
  const running = [...latest.values()].filter(Boolean);
  // Of several at once, any may have made this call, so it gets all that is due.
  return running.length > 1 ? `${running.join()} ${Date.now()}` : running[0];
}
