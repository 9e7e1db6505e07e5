import { withRemedy } from "@gromit/errors/internal";
import { McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import type { PlanClient } from "../contract.js";
import { TOOLS } from "./tools.js";

/** Serves on this process's standard input and output. */
export function servePlanTools(client: PlanClient, options: { version: string }): { close(): Promise<void> } {
  return serveStdio(() => createPlanTools(client, options));
}

/** An MCP server for any transport. Its tools change the plan, and never a file. */
export function createPlanTools(client: PlanClient, { version }: { version: string }): McpServer {
  const server = new McpServer({ name: "gromit-plan", version });
  const say = (text: string) => ({ content: [{ type: "text" as const, text }] });

  for (const [name, { description, input, cap, run }] of Object.entries(TOOLS)) {
    let calls = 0;
    const annotations = { readOnlyHint: cap === undefined, destructiveHint: false, openWorldHint: false };
    server.registerTool(name, { description, inputSchema: input, annotations }, async (given) => {
      if (cap !== undefined && ++calls > cap)
        return {
          ...say(`${name} has reached its cap of ${cap} calls. Stop, and tell the user.`),
          isError: true,
        };
      try {
        return say(await run(given, client));
      } catch (error) {
        return { ...say(withRemedy(error)), isError: true };
      }
    });
  }
  return server;
}
