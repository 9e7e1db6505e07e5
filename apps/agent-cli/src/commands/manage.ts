import type { Plugin } from "@gromit/agent";
import { GromitError } from "@gromit/errors";
import { canAsk, confirm, fromStart, print, table, tell, warn } from "@gromit/terminal";
import { compareText } from "@gromit/text/internal";
import type { Command } from "commander";
import { openHome, openProject } from "../project.js";
import { describeAsked } from "./trust.js";

/** `--json` is the program's own option, so it is read from there. */
const format = (command: Command) => command.optsWithGlobals<{ json?: boolean }>();

export function addManagingCommands(program: Command): void {
  program
    .command("router")
    .description("show each model's score, by kind of task")
    .action(async (_, command) => {
      const scores = (await openHome(warn).quality.read()).toSorted(
        (left, right) => compareText(left.kind, right.kind) || right.quality - left.quality,
      );
      const rows = scores.map(({ kind, arm, quality, tasks }) => [
        kind,
        arm,
        quality.toFixed(2),
        String(tasks),
      ]);
      print({ scores }, format(command), () =>
        rows.length > 0
          ? table([["Kind", "Model", "Quality", "Outcomes"], ...rows])
          : "No task has been scored yet.",
      );
    });

  program
    .command("sessions")
    .description("list this project's saved sessions, newest first")
    .action(async (_, command) => {
      const all = await (await openProject(fromStart(command), warn)).openSessions().list();
      const sessions = all.map(({ id, updated_at, title }) => ({ id, updated_at, title }));
      print(
        { sessions },
        format(command),
        () => table(sessions.map(Object.values)) || "This project has no session.",
      );
    });

  program
    .command("trust")
    .description("review and trust this project's .gromit/config.toml, as it is now")
    .option("-y, --yes", "without asking")
    .option("--revoke", "take the trust back")
    .action(trust);

  const plugin = program.command("plugin").description("manage bundles of skills, hooks and MCP servers");
  plugin
    .command("install <dir>")
    .description("copy a plugin beside the settings; its hooks and servers will run as you")
    .action(async (dir, _, command) =>
      print(
        await openHome(warn).plugins.install(fromStart(command, dir)),
        format(command),
        (installed) => `Installed ${describePlugin(installed)}`,
      ),
    );
  plugin
    .command("list")
    .description("list the installed plugins")
    .action(async (_, command) => {
      const plugins = await openHome(warn).plugins.list();
      print(
        { plugins },
        format(command),
        () => plugins.map(describePlugin).join("\n") || "No plugin is installed.",
      );
    });
  plugin
    .command("remove <name>")
    .description("delete an installed plugin")
    .action(async (name, _, command) => {
      await openHome(warn).plugins.remove(name);
      print({ removed: name }, format(command), () => `Removed ${name}.`);
    });
}

function describePlugin({ name, version, description, hooks, mcp_servers }: Plugin): string {
  return [
    [name, version, description].filter(Boolean).join("  "),
    ...hooks.map(({ event, exec }) => `  hook on ${event}: ${exec}`),
    ...mcp_servers.map(
      ({ command, url, args = [] }) => `  MCP server: ${[command ?? url, ...args].join(" ")}`,
    ),
  ].join("\n");
}

async function trust({ yes, revoke }: { yes?: boolean; revoke?: boolean }, command: Command): Promise<void> {
  const loaded = await (await openProject(fromStart(command), warn)).loadSettings();
  const { asked, projectFile } = loaded;
  if (!revoke && asked.length > 0) {
    tell(`${projectFile} asks for:\n${describeAsked(loaded)}`);
    if (!yes && !(canAsk() && (await confirm("Trust it?"))))
      throw new GromitError("CONFIRMATION_NEEDED", "Nothing was trusted.", {
        remedy: "To trust it, add --yes.",
      });
  }
  await loaded.setTrust(!revoke);
  const said = revoke
    ? "It is no longer trusted."
    : asked.length > 0
      ? "It is trusted, until it changes."
      : "Nothing here needs trust.";
  print({ trusted: !revoke }, format(command), () => said);
}
