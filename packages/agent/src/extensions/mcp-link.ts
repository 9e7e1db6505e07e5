import type { ProcessOptions, StartProcess } from "@gromit/process/contract";
import { matchOneWord } from "@gromit/text/internal";
import type { Transport } from "@modelcontextprotocol/client";
import type { McpServerSetting } from "../contract.js";
import { createTransport } from "./mcp-transport.js";

/** A server gets no more of the environment than this, and what its settings give it. */
const INHERITED = matchOneWord(
  String.raw`HOME PATH USER LOGNAME SHELL TERM LANG TMPDIR APPDATA SYSTEMROOT TEMP XDG_\w+ GROMIT_HOME`,
  "i",
);
const REDIRECTS = [307, 308];

interface Options extends Pick<ProcessOptions, "cwd" | "env"> {
  readonly start: StartProcess;
  onNoise(text: string): void;
}

export interface ServerLink {
  readonly transport: Transport;
  /** The end of what it wrote to standard error. */
  complaints(): string;
  stop(): Promise<void>;
}

/** Starts a server's program, or makes ready to call its address. */
export async function openServerLink(
  setting: McpServerSetting,
  { start, cwd, env, onNoise }: Options,
): Promise<ServerLink> {
  const expand = (text: string) => text.replace(/\$\{(\w+)\}/g, (_, name) => env[name] ?? "");
  const expandAll = (values: Readonly<Record<string, string>> = {}) =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key, expand(value)]));

  if (setting.url === undefined) {
    const inherited = Object.fromEntries(Object.entries(env).filter(([key]) => INHERITED.test(key)));
    const { command = "", args = [] } = setting;
    const server = start([command, ...args], { cwd, env: { ...inherited, ...expandAll(setting.env) } });
    return { transport: createTransport(server, onNoise), complaints: server.complaints, stop: server.stop };
  }

  const { SSEClientTransport, StreamableHTTPClientTransport } = await import("@modelcontextprotocol/client");
  const url = new URL(expand(setting.url));
  const how = { requestInit: { headers: expandAll(setting.headers) }, fetch: fetchWithinOrigin };
  const transport =
    setting.type === "sse" ? new SSEClientTransport(url, how) : new StreamableHTTPClientTransport(url, how);
  return { transport, complaints: () => "", stop: () => transport.close() };
}

/** A header may hold a key, which must reach no other host. Servers do redirect `/mcp` to `/mcp/`. */
async function fetchWithinOrigin(url: string | URL, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, redirect: "manual" });
  const location = REDIRECTS.includes(response.status) && response.headers.get("location");
  if (!location) return response;
  const next = new URL(location, url);
  if (next.origin !== new URL(url).origin)
    throw new Error(`It redirects to ${next.origin}, so give that as its url`);
  return fetch(next, { ...init, redirect: "error" });
}
