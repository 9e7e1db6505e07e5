import { warn } from "@gromit/terminal";
import type { Command } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { openProject } from "../project.js";
import { type Flags, wire } from "../wiring.js";
import { trustedSettings } from "./trust.js";

export function addAcpCommand(program: Command): void {
  program
    .command("acp")
    .description("serve an editor through the Agent Client Protocol, on standard input and output")
    .action((_, command: Command) => serve(command.optsWithGlobals()));
}

async function serve(flags: Flags): Promise<void> {
  const { serveAcp } = await import("@gromit/agent/acp");
  await serveAcp({
    input: process.stdin,
    output: process.stdout,
    version: manifest.version,

    async openProject(cwd, { mcpServers, warn: warnEditor }) {
      const project = await openProject(cwd, warnEditor);
      try {
        const wired = await wire(project, await trustedSettings(project), { ...flags, mcpServers });
        return { ...wired, close: () => wired.close().finally(() => project.memory.close()) };
      } catch (error) {
        await project.memory.close();
        throw error;
      }
    },

    async listSessions(cwd) {
      const { memory, openSessions } = await openProject(cwd, warn);
      return openSessions()
        .list()
        .finally(() => memory.close());
    },
  });
}
