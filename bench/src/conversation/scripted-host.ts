import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

interface HookGroup {
  readonly matcher?: string;
  readonly hooks: readonly { readonly command: string }[];
}

/** Plays Claude Code: it runs whichever hooks a build's `setup` asks for, and calls that build's MCP server. */
export async function startScriptedHost(gromit: string, { cwd, home }: { cwd: string; home: string }) {
  mkdirSync(home);
  const env = { PATH: process.env.PATH ?? "", HOME: home, CLAUDE_PROJECT_DIR: cwd };
  execFileSync(process.execPath, [gromit, "setup", "claude", "--write", "--brief"], { cwd, env });
  execFileSync(process.execPath, [gromit, "project", "inspect"], { cwd, env, stdio: "pipe" });
  const settings: { hooks: Record<string, readonly HookGroup[]> } = JSON.parse(
    readFileSync(join(home, ".claude/settings.json"), "utf8"),
  );
  const client = new Client({ name: "gromit-bench", version: "1" });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [gromit, "mcp"],
      cwd,
      env,
      stderr: "ignore",
    }),
  );

  return {
    /** Gives what the hooks add to the model's context. */
    sendEvent(name: string, fields: { tool_name?: string } & Record<string, unknown> = {}): string {
      const input = JSON.stringify({ session_id: "scripted", cwd, hook_event_name: name, ...fields });
      return (settings.hooks[name] ?? [])
        .filter(({ matcher = "" }) => new RegExp(matcher).test(fields.tool_name ?? ""))
        .flatMap(({ hooks }) => hooks)
        .map(({ command }) => JSON.parse(execSync(command, { cwd, env, input, encoding: "utf8" })))
        .map((reply) => reply.hookSpecificOutput?.additionalContext ?? reply.reason ?? "")
        .join("");
    },
    async callTool(name: string, input: Record<string, unknown>): Promise<string> {
      const { isError, content } = await client.callTool({ name, arguments: input });
      if (isError) throw new Error(`${name} failed: ${JSON.stringify(content)}`);
      return content.map((part) => (part.type === "text" ? part.text : "")).join("");
    },
    close: () => client.close(),
  };
}
