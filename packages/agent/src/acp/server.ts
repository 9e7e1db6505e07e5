import { isAbsolute } from "node:path";
import { Readable, Writable } from "node:stream";
import * as acp from "@agentclientprotocol/sdk";
import { isGromitError, withRemedy } from "@gromit/errors/internal";
import { type EditorSession, openEditorSession } from "./editor-session.js";
import type { AcpOptions } from "./project.js";

const ERROR_CODES = { invalidParams: -32602, internal: -32603, notFound: -32002 };

/** Serves one editor through the Agent Client Protocol. Resolves once that has gone, and all is closed. */
export async function serveAcp(options: AcpOptions): Promise<void> {
  const { input, output, version, listSessions } = options;
  const sessions = new Map<string, EditorSession>();
  let files: acp.ClientCapabilities["fs"];

  function getSession(id: string): EditorSession {
    const session = sessions.get(id);
    if (!session) throw new acp.RequestError(ERROR_CODES.notFound, `The session "${id}" is not open.`);
    return session;
  }

  async function closeSession(id: string): Promise<void> {
    const session = sessions.get(id);
    sessions.delete(id);
    await session?.close();
  }

  async function openSession(
    request: acp.NewSessionRequest & { sessionId?: string },
    client: acp.AgentContext,
  ) {
    if (!isAbsolute(request.cwd))
      throw new acp.RequestError(ERROR_CODES.invalidParams, "cwd must be an absolute path.");
    if (request.sessionId) await closeSession(request.sessionId);
    const session = await openEditorSession(request, { ...options, client, files }).catch(explain);
    sessions.set(session.id, session);
    // An editor takes no update for a session until it has this answer.
    setTimeout(session.announceCommands);
    return session;
  }

  const connection = acp
    .agent({ name: "gromit-agent" })
    .onRequest("initialize", ({ params }) => {
      files = params.clientCapabilities?.fs;
      return {
        protocolVersion: acp.PROTOCOL_VERSION,
        agentInfo: { name: "gromit-agent", title: "Gromit", version },
        authMethods: [],
        agentCapabilities: {
          loadSession: true,
          promptCapabilities: { image: true, embeddedContext: true },
          mcpCapabilities: { http: true, sse: true },
          sessionCapabilities: { close: {}, ...(listSessions && { list: {} }) },
        },
      };
    })
    .onRequest("session/new", async ({ params, client }) => {
      const session = await openSession(params, client);
      return { sessionId: session.id, modes: session.describeModes() };
    })
    .onRequest("session/load", async ({ params, client }) => ({
      modes: (await openSession(params, client)).describeModes(),
    }))
    .onRequest("session/list", async ({ params: { cwd } }) => {
      // Each project keeps its own, so there is no list of them all.
      if (!cwd || !listSessions) return { sessions: [] };
      const saved = await listSessions(cwd).catch(explain);
      return {
        sessions: saved.map(({ id, title, updated_at }) => ({
          sessionId: id,
          cwd,
          title,
          updatedAt: updated_at,
        })),
      };
    })
    .onRequest("session/prompt", ({ params, signal }) =>
      getSession(params.sessionId).prompt(params.prompt, signal).catch(explain),
    )
    .onRequest("session/set_mode", ({ params }) =>
      getSession(params.sessionId).setMode(params.modeId).catch(explain),
    )
    .onRequest("session/close", ({ params }) => closeSession(params.sessionId))
    .onNotification("session/cancel", ({ params }) => sessions.get(params.sessionId)?.cancel())
    .connect(acp.ndJsonStream(Writable.toWeb(output), Readable.toWeb(input) as ReadableStream<Uint8Array>));

  await connection.closed;
  await Promise.all([...sessions.keys()].map(closeSession));
}

/** The SDK would tell the user only "Internal error". */
function explain(error: unknown): never {
  if (!isGromitError(error)) throw error;
  const { code } = error;
  const kind =
    code === "SESSION_NOT_FOUND" ? "notFound" : code === "INVALID_ARGUMENT" ? "invalidParams" : "internal";
  throw new acp.RequestError(ERROR_CODES[kind], withRemedy(error), { code });
}
