import type { AgentSettings } from "@gromit/agent/settings";
import { redactSecrets } from "@gromit/repo/internal";
import { canAsk, confirm, tell } from "@gromit/terminal";
import type { Project } from "../project.js";

type Loaded = Awaited<ReturnType<Project["loadSettings"]>>;

/** Commands are shown whole, since a redaction could hide part of one. */
export const describeAsked = ({ asked }: Loaded) =>
  asked
    .map((line) => `  ${line.startsWith("provider.api_keys") ? redactSecrets(line, ".env") : line}`)
    .join("\n");

/** Asks about a project's own settings, if they need that and there is someone to ask. */
export async function trustedSettings({ loadSettings, warn }: Project): Promise<AgentSettings> {
  const loaded = await loadSettings();
  if (loaded.isTrusted) return loaded.settings;
  if (canAsk()) {
    tell(`${loaded.projectFile} is new or has changed, and asks for:\n${describeAsked(loaded)}`);
    if (await confirm("Trust it?")) {
      await loaded.setTrust(true);
      return (await loadSettings()).settings;
    }
  }
  const ignored = new Set(loaded.asked.map((line) => line.slice(0, line.indexOf(" "))));
  warn({
    code: "SETTINGS_UNTRUSTED",
    message: `Some of ${loaded.projectFile} is ignored until you run \`gromit-agent trust\`: ${[...ignored].join(", ")}.`,
  });
  return loaded.settings;
}
