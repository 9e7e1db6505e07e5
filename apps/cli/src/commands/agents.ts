import type { HostName, SettingsChange } from "@gromit/hosts";
import { HOST_NAMES } from "@gromit/hosts/internal/names";
import { fromStart, jsonOption, print, tell, warn } from "@gromit/terminal";
import { Argument, type Command, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { applyHomeFlag } from "../hook/home-flag.js";
import { describeInstallation } from "../hook/installation.js";
import { loadMemory, rules } from "../wiring.js";

const hostArgument = (...others: string[]) =>
  new Argument("<host>", "the agent").choices([...HOST_NAMES, ...others]);
const attachOption = () => new Option("--attach", "attach each repository that the agent is started in");
const briefOption = () =>
  new Option("--brief", "also give a small packet for each prompt that reads as a task");

export function addAgentCommands(program: Command): void {
  program
    .command("setup")
    .description("print the settings that put Gromit inside an agent, or write them; mcp is for any other")
    .addArgument(hostArgument("mcp"))
    .addOption(briefOption())
    .option("--no-brief", "stop doing so; --write otherwise leaves it as it is")
    .addOption(attachOption())
    .option("--no-attach", "leave that to `project attach`; --write otherwise leaves it as it is")
    .option("--write", "merge them into the agent's user-level settings, and keep a backup")
    .addOption(new Option("--remove", "take them out again").conflicts(["write", "brief"]))
    .addOption(jsonOption())
    .action(setUp);

  program
    .command("hook")
    .description("answer one of an agent's events, given on standard input")
    .addArgument(hostArgument())
    .addOption(briefOption())
    .addOption(attachOption())
    .option("--home <dir>", "the workspace, in place of $GROMIT_HOME")
    // Reached only after an option such as -C. Otherwise the parser isn't loaded.
    .action(async (host) => {
      applyHomeFlag(process.argv);
      await (await import("../hook/hook.js")).hook([host, ...process.argv.slice(2)]);
    });

  program
    .command("mcp")
    .description("serve memory over the Model Context Protocol, on standard input and output")
    .action(async (_, command) => {
      const { serveMemory } = await import("@gromit/mcp");
      const { findConversation, getHooksFolder } = await import("@gromit/hosts/internal");
      const { openMemory, renderPacket } = await loadMemory();
      const { rulesFor, workspace } = await rules();
      serveMemory({
        directory: fromStart(command, command.optsWithGlobals().C ? "." : process.env.CLAUDE_PROJECT_DIR),
        version: manifest.version,
        openMemory: (repo, onProgress) => openMemory({ repo, onProgress, onWarning: warn }),
        rulesFor,
        findConversation: (tool, input) => findConversation(getHooksFolder(workspace), tool, input),
        renderPacket,
      });
    });
}

async function setUp(
  host: HostName | "mcp",
  options: { brief?: boolean; attach?: boolean; write?: boolean; remove?: boolean; json?: boolean },
  command: Command,
): Promise<void> {
  const { createServerEntry, installSetup, openSetup } = await import("@gromit/hosts/setup");
  const installation = { ...(await describeInstallation()), brief: options.brief, attach: options.attach };
  if (host === "mcp") {
    if (options.write || options.remove)
      command.error("error: add the entry that `gromit setup mcp` prints by hand");
    return print({ mcpServers: { gromit: createServerEntry(installation) } }, { json: true }, String);
  }
  if (options.write) return print(installSetup(host, installation), options, describeChanges);

  const { files, steps, remove } = openSetup(host, { ...installation, attach: options.attach ?? true });
  if (options.remove) return print({ changes: remove(), steps: [] }, options, describeChanges);
  print({ files, steps }, options, () => files.map(({ path, text }) => `# ${path}\n${text}`).join("\n"));
  if (!options.json) tell(`\nNothing was written. Add --write to merge these in. Then: ${steps.join(" ")}`);
}

function describeChanges({
  changes,
  steps,
}: {
  changes: readonly SettingsChange[];
  steps: readonly string[];
}): string {
  const verbs = { created: "Created", updated: "Updated", deleted: "Deleted", none: "Nothing to change in" };
  const lines = changes.map(
    ({ path, change, backup }) => `${verbs[change]} ${path}${backup ? ` (backup: ${backup})` : ""}`,
  );
  return [...lines, ...steps.map((step) => `Next: ${step}`)].join("\n");
}
