import { resolve } from "node:path";
import { chooseSocketPath, connect, listen, serveStreams } from "@gromit/plan-server/internal";
import { fromStart, tell } from "@gromit/terminal";
import type { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { openPlanner } from "../planner.js";

export function addServeCommands(program: Command): void {
  program
    .command("serve")
    .description("serve plans over JSON-RPC, on standard input and output")
    .option("--socket [path]", "on a Unix socket instead; the path defaults to the repository's own")
    .action(async ({ socket }, command) => {
      const { server, memory } = await openPlanner(command);
      if (!socket) {
        await serveStreams(server, { input: process.stdin, output: process.stdout });
        return void process.stdin.destroy();
      }
      const listener = await listen(
        server,
        socket === true ? chooseSocketPath(memory.root, process.env) : resolve(socket),
      );
      tell(`Listening at ${listener.path}`);
      await listener.shutDown;
      await listener.close();
    });

  program
    .command("mcp")
    .description("give an agent the tools to make a plan, over the Model Context Protocol")
    .option("--directory <dir>", "a folder of the repository")
    .option("--connect <socket>", "drive the planner that listens there, such as the one on screen")
    .action(async (options, command) => {
      const { servePlanTools } = await import("@gromit/plan-server/mcp");
      if (options.directory) program.setOptionValue("C", fromStart(command, options.directory));
      const connection = options.connect ? await connect(options.connect) : undefined;
      process.stdin.on("end", () => connection?.close());
      servePlanTools(connection ?? (await openPlanner(command, { usesModel: false })).server, manifest);
    });
}
