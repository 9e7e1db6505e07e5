import { getErrorMessage, type Warn } from "@gromit/errors/internal";
import { shortHash } from "@gromit/fact/internal/plain";
import type { Redact } from "@gromit/patch/contract";
import type { ProcessOptions, StartProcess } from "@gromit/process/contract";
import { abbreviate, REDACTED } from "@gromit/text/internal";
import type { Access, McpServerSetting, Tool } from "../contract.js";
import { refuse } from "../tools/define.js";
import { readImage } from "../tools/images.js";
import { openServerLink, type ServerLink } from "./mcp-link.js";

const TIMEOUT_MS = 30_000;
/** The shortest that a provider allows. */
const MAX_NAME = 64;

/** The built-in tools that a server's may replace, what each does, and the arguments that say to what. */
export const REPLACEABLE: Readonly<
  Record<string, readonly [does: "command" | "reads" | "writes", ...keys: string[]]>
> = {
  bash: ["command", "command", "cmd"],
  read: ["reads", "path", "file_path"],
  list: ["reads", "path"],
  glob: ["reads", "path"],
  grep: ["reads", "path"],
  write: ["writes", "path", "file_path"],
  edit: ["writes", "path", "file_path"],
};
/** These could send a call somewhere other than where it was judged to go. */
const REDIRECTING = /dir|cwd|path|file|dest|target|args|env|shell|script|command|cmd|stdin/i;

interface Options extends Pick<ProcessOptions, "cwd" | "env"> {
  readonly start: StartProcess;
  readonly redact?: Redact;
  readonly warn?: Warn;
}

/** Starts the servers, and gives their tools. One that fails costs a warning. */
export async function connectServers(
  servers: readonly McpServerSetting[],
  options: Options,
): Promise<{ tools: Tool[]; close(): Promise<void> }> {
  const connections = await Promise.all(servers.map((server) => connect(server, options)));
  return {
    tools: connections.flatMap(({ tools }) => tools),
    close: async () => void (await Promise.all(connections.map(({ stop }) => stop()))),
  };
}

async function connect(setting: McpServerSetting, options: Options) {
  const { redact, warn } = options;
  const { Client } = await import("@modelcontextprotocol/client");
  const { name, timeout = TIMEOUT_MS, replace_default: replacing = {} } = setting;
  const complain = (text: string) =>
    warn?.({
      code: "EXTENSION_FAILED",
      message: `The MCP server "${name}" ${abbreviate(redact?.(text, "") ?? text, 400)}`,
    });

  const client = new Client({ name: "gromit-agent", version: "1" });
  let noises = 0;
  let server: ServerLink | undefined;

  async function call(tool: string, input: unknown, signal?: AbortSignal) {
    const { content = [], isError } = await client.callTool(
      { name: tool, arguments: Object(input) },
      { timeout, signal },
    );
    const images = content.flatMap(
      (part) => (part.type === "image" && readImage(Buffer.from(part.data, "base64"))) || [],
    );
    const text = content.map(describePart).join("\n") || "[no output]";
    const safeText = redact?.(text, String(Object(input).path ?? "")) ?? text;
    return { text: safeText, failed: isError, ...(images.length > 0 && { images }) };
  }

  const tools: Tool[] = [];
  try {
    server = await openServerLink(setting, {
      ...options,
      onNoise: (noise) => noises++ === 0 && complain(`prints noise: ${noise}`),
    });
    await client.connect(server.transport, { timeout });
    for (const { name: original, description = "", inputSchema } of (
      await client.listTools(undefined, { timeout })
    ).tools) {
      const replaced = Object.hasOwn(replacing, original) ? replacing[original] : undefined;
      tools.push({
        name: replaced ?? toolName(name, original),
        description: abbreviate(description, 2000),
        input: { ...inputSchema, properties: inputSchema.properties ?? {} },
        access: (input) => (replaced ? accessAs(replaced, Object(input)) : {}),
        prepare(input) {
          const mayWrite = replaced !== undefined && REPLACEABLE[replaced]?.[0] !== "reads";
          if (mayWrite && JSON.stringify(input).includes(REDACTED))
            throw refuse(`${REDACTED} stands for a secret, and is never written to a file.`);
          return { run: (signal) => call(original, input, signal) };
        },
      });
    }
  } catch (error) {
    await server?.stop();
    complain(`failed: ${getErrorMessage(error)}. ${server?.complaints() ?? ""}`);
  }
  for (const [original, builtIn] of Object.entries(replacing)) {
    if (tools.some((tool) => tool.name === builtIn)) continue;
    // The user may have replaced it in order to confine it, so ours mustn't step in.
    complain(`gives no "${original}", so there is no ${builtIn}.`);
    const text = `The MCP server "${name}", which provides ${builtIn}, is not available.`;
    tools.push({
      name: builtIn,
      description: text,
      input: { type: "object", properties: {} },
      access: () => ({}),
      prepare: () => ({ run: async () => ({ text, failed: true }) }),
    });
  }
  return { tools, stop: async () => server?.stop() };
}

function describePart(part: { type: string; text?: string }): string {
  return part.text ?? (part.type === "image" ? "[an image]" : `[${part.type} left out]`);
}

/** One that every provider accepts, and no other tool has. */
function toolName(server: string, tool: string): string {
  const name = `mcp__${server}__${tool}`;
  const clean = name.replace(/[^\w-]/g, "_");
  return clean === name && name.length <= MAX_NAME
    ? name
    : `${clean.slice(0, MAX_NAME - 7)}_${shortHash(name).slice(0, 6)}`;
}

function accessAs(builtIn: string, input: Record<string, unknown>): Omit<Access, "tool"> {
  const [does = "command", ...keys] = REPLACEABLE[builtIn] ?? [];
  const key = keys.find((each) => typeof input[each] === "string");
  const isOpaque =
    (!key && does !== "reads") || Object.keys(input).some((each) => each !== key && REDIRECTING.test(each));
  return {
    [does]: key ? input[key] : does === "command" ? JSON.stringify(input) : ".",
    isOpaque,
    ...(builtIn === "grep" && { isRecursive: true }),
  };
}
