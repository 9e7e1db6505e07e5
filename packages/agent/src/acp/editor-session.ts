import type * as acp from "@agentclientprotocol/sdk";
import { GromitError } from "@gromit/errors";
import type { Answer, McpServerSetting, Outcome, Question } from "../contract.js";
import { listPastEvents } from "../sessions/past-events.js";
import { MODE_DESCRIPTIONS } from "../wording.js";
import { listCommands, runCommand } from "./commands.js";
import { createEditorFiles } from "./editor-files.js";
import type { AcpOptions, AcpProject } from "./project.js";
import { readPrompt } from "./read-prompt.js";
import { unlessAborted } from "./unless-aborted.js";
import { createUpdates } from "./updates.js";

const MODE_NAMES = [
  ["default", "Ask"],
  ["accept_edits", "Accept edits"],
  ["plan", "Plan"],
  ["deny", "Rules only"],
  ["bypass", "Bypass"],
] as const;
const MODES = MODE_NAMES.map(([id, name]) => ({ id, name, description: `It ${MODE_DESCRIPTIONS[id]}.` }));
const STOP_REASONS: Readonly<Record<Outcome["stop"], acp.StopReason>> = {
  done: "end_turn",
  declined: "end_turn",
  max_turns: "max_turn_requests",
  interrupted: "cancelled",
};
const PERMISSION_OPTIONS: readonly (acp.PermissionOption & { optionId: Answer & string })[] = [
  { optionId: "yes", kind: "allow_once", name: "Allow" },
  { optionId: "always", kind: "allow_always", name: "Allow for this session" },
  { optionId: "no", kind: "reject_once", name: "No" },
];

type Request = acp.NewSessionRequest & { readonly sessionId?: string };

interface Options extends Pick<AcpOptions, "openProject"> {
  readonly client: acp.AgentContext;
  readonly files: acp.ClientCapabilities["fs"];
}

export type EditorSession = Awaited<ReturnType<typeof openEditorSession>>;

/** One conversation of an editor. With a `sessionId`, it is a saved one, which the editor is shown again. */
export async function openEditorSession(request: Request, options: Options) {
  const warnings: string[] = [];
  const project = await options.openProject(request.cwd, {
    mcpServers: request.mcpServers.map(toServerSetting),
    warn: ({ message }) => warnings.push(message),
  });
  return startSession(project, request, { ...options, warnings }).catch(async (error) => {
    await project.close();
    throw error;
  });
}

async function startSession(
  project: AcpProject,
  request: Request,
  { client, files, warnings }: Options & { warnings: string[] },
) {
  const resume = request.sessionId === undefined ? undefined : await project.sessions.get(request.sessionId);
  /** Each prompt takes the signal of its time, and a cancellation starts another. */
  let cancellation = new AbortController();
  let working = cancellation.signal;
  const editor = createEditorFiles({
    client,
    files,
    cwd: request.cwd,
    root: project.memory.root,
    getSessionId: () => id,
    getSignal: () => working,
  });
  const agent = await project.open({ resume, editor, ask, onEvent: (event) => updates.show(event) });
  const id: string = request.sessionId ?? agent.session.id;
  const updates = createUpdates({ client, sessionId: id, locate: editor.locate });

  async function ask(question: Question): Promise<Answer> {
    const toolCall = updates.describeQuestion(question);
    await updates.flush();
    if (working.aborted) return "no";
    const asking = client.request("session/request_permission", {
      sessionId: id,
      toolCall,
      options: [...PERMISSION_OPTIONS],
    });
    const { outcome } = await unlessAborted(asking, working);
    if (outcome?.outcome !== "selected") {
      if (!working.aborted) cancel();
      return "no";
    }
    const answer = PERMISSION_OPTIONS.find(({ optionId }) => optionId === outcome.optionId)?.optionId ?? "no";
    if (answer !== "no") updates.showAllowed(toolCall);
    return answer;
  }

  function cancel(): void {
    cancellation.abort();
    cancellation = new AbortController();
  }

  async function answerPrompt(
    blocks: readonly acp.ContentBlock[],
    signal: AbortSignal,
  ): Promise<acp.StopReason> {
    working = signal;
    const { text, ...attached } = readPrompt(blocks);
    const said = await runCommand(text, { agent, project, signal });
    if (said === undefined) return STOP_REASONS[(await agent.send(text, { ...attached, signal })).stop];
    updates.say(said);
    return "end_turn";
  }

  for (const event of resume ? listPastEvents(resume) : []) updates.show(event);
  await updates.flush();

  return {
    id,
    cancel,
    announceCommands: () =>
      updates.send({ sessionUpdate: "available_commands_update", availableCommands: listCommands(project) }),
    // `auto` is another name of `default`.
    describeModes: () => ({
      currentModeId: agent.mode === "auto" ? "default" : agent.mode,
      availableModes: [...MODES],
    }),

    async setMode(modeId: string): Promise<void> {
      const mode = MODES.find((each) => each.id === modeId)?.id;
      const remedy = `Use one of ${MODES.map((each) => each.id).join(", ")}.`;
      if (!mode) throw new GromitError("INVALID_ARGUMENT", `There is no mode "${modeId}".`, { remedy });
      agent.setMode(mode);
    },

    async prompt(
      blocks: readonly acp.ContentBlock[],
      requestSignal: AbortSignal,
    ): Promise<acp.PromptResponse> {
      const signal = AbortSignal.any([cancellation.signal, requestSignal]);
      try {
        for (const warning of warnings.splice(0)) updates.say(`Warning: ${warning}`);
        const stopReason = await answerPrompt(blocks, signal);
        return { stopReason: signal.aborted ? "cancelled" : stopReason };
      } finally {
        await updates.flush();
      }
    },

    async close(): Promise<void> {
      cancel();
      await agent.close().finally(project.close);
    },
  };
}

function toServerSetting(server: acp.McpServer): McpServerSetting {
  const toRecord = (pairs: readonly { name: string; value: string }[]) =>
    Object.fromEntries(pairs.map(({ name, value }) => [name, value]));
  const { name } = server;
  return "url" in server
    ? { name, type: server.type, url: server.url, headers: toRecord(server.headers) }
    : { name, command: server.command, args: server.args, env: toRecord(server.env) };
}
