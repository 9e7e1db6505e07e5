import { getErrorMessage } from "@gromit/errors/internal";
import { shortHash } from "@gromit/fact/internal/plain";
import { decodeText } from "@gromit/text";
import type { AttachedProject, HookOptions, HostName } from "../contract.js";
import { asFields, asText } from "../protocol/fields.js";
import { type EventKind, HOSTS } from "../protocol/hosts.js";
import { isLoadedByHost } from "../protocol/loaded-by-host.js";
import { type HookEvent, readEvent } from "../protocol/read-event.js";
import { touchedFiles } from "../protocol/touched-files.js";
import { logFault } from "../state/log.js";
import { prune, StoredInjections } from "../state/session.js";
import { deliverPendingGuide, type HookContext, offerGuide, unlessSlow } from "./guide.js";
import { HookReply } from "./hook-reply.js";
import { needsCode } from "./prompt.js";
import { addRules } from "./rules.js";

/** Every host takes this as "nothing to say". Gemini would read an empty output from stderr instead. */
const NOTHING = "{}";
/** A packet for a prompt is small. It is measured as the host measures, four to a token, so it surely fits. */
const PACKET = { budget: 1500, perToken: 4 };

type Handler = (event: HookEvent, context: HookContext & HookOptions) => Promise<void>;

/** Answers one event's payload with the JSON to print. It never rejects: a fault is logged, and costs only the context. */
export async function runHook(
  host: HostName,
  input: string | Uint8Array,
  options: HookOptions,
): Promise<string> {
  const { env, folder } = options;
  if (/^(?:1|true|yes)$/i.test(env.GROMIT_DISABLE ?? "")) return NOTHING;
  const log = (error: unknown) => logFault(folder, `The ${host} hook failed: ${getErrorMessage(error)}`);
  try {
    const event = readEvent(host, parse(input), env);
    if (!event) return NOTHING;
    const seen = new StoredInjections(folder, event);
    const reply = new HookReply(HOSTS[event.host], seen);
    // What is in the reply has been marked as seen, so it must go out whatever fails later.
    await handle(event, { ...options, seen, reply }).catch(log);
    if (seen.fault) log(seen.fault);
    return reply.text ? JSON.stringify(HOSTS[event.host].reply(event.name, reply.text)) : NOTHING;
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

const handle: Handler = async (event, context) => {
  if (event.forgets) context.seen.clear();
  await HANDLERS[event.kind](event, context);
};

const findProject = ({ cwd }: HookEvent, { memory }: HookContext) => memory.projectAt(cwd);

const start: Handler = async (event, context) => {
  const project = await findProject(event, context);
  if (project) await offerGuide(context, project, { takesContext: true });
  prune(context.folder);
};

const HANDLERS: Readonly<Record<EventKind, Handler>> = {
  start,
  "agent-start": start,

  async compact(event, context) {
    const project =
      HOSTS[event.host].afterCompaction === "loses" ? await findProject(event, context) : undefined;
    if (project) await offerGuide(context, project, { takesContext: false });
  },

  async prompt(event, context) {
    const { memory, reply, brief } = context;
    const task = asText(event.payload.prompt) ?? "";
    const project = brief && needsCode(task) ? await findProject(event, context) : undefined;
    if (!project) return;
    const countTokens = (text: string) => Math.ceil(HOSTS[event.host].measure(text) / PACKET.perToken);
    const packet = await unlessSlow(memory, project, (signal) =>
      memory.brief(project.root, task, { budget: PACKET.budget, countTokens, signal }),
    );
    // Gemini keeps a prompt's context for that turn only, so there a repeat is due.
    if (packet && event.host === "gemini") reply.append(packet);
    else if (packet) reply.add({ path: "packet", hash: shortHash(packet), text: packet });
  },

  async tool(event, context) {
    const { memory, reply, seen, env } = context;
    const files = [];
    for (const path of touchedFiles(event.payload, event.cwd, HOSTS[event.host])) {
      const from = event.launched.find((folder) => path.startsWith(folder)) ?? event.cwd;
      const known = await memory.rulesFor(path, { from });
      files.push({
        ...known,
        rules: known.rules.filter((rule) => !isLoadedByHost(rule, known.root, event, env)),
      });
    }
    const projects = new Map<string, AttachedProject>(
      files.flatMap(({ project }) => (project ? [[project.root, project]] : [])),
    );
    for (const project of projects.values()) {
      if (!project.isInspected && seen.mark("refresh", project.root)) memory.startRefresh(project);
      await deliverPendingGuide(context, project);
    }
    addRules(reply, HOSTS[event.host], files);
  },
};
