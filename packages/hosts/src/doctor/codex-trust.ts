// Codex skips a hook in silence until the user has trusted it as it is now.
import { createHash } from "node:crypto";
import type { Environment } from "../contract.js";
import { asFields, asText, type Fields } from "../protocol/fields.js";
import { LAYOUTS } from "../setup/entries.js";
import { isOurCommand } from "../setup/hook-command.js";
import { readJson } from "../setup/json-settings.js";
import { withSettings } from "../setup/settings-file.js";
import { readToml } from "../setup/toml-settings.js";

const DEFAULT_TIMEOUT_SECONDS = 600;

/** The events whose hook of ours Codex won't run. */
export function listUntrustedEvents(env: Environment): string[] {
  const hooksFile = LAYOUTS.codex.hooksFile(env);
  const events = withSettings(hooksFile, ({ text }) => asFields(readJson(text).hooks));
  const states = withSettings(LAYOUTS.codex.serverFile(env), ({ text }) =>
    asFields(asFields(readToml(text).hooks).state),
  );

  function isSkipped(event: string, group: Fields, groupPlace: number): boolean {
    const name = event.replace(/(?<=[a-z])(?=[A-Z])/g, "_").toLowerCase();
    return toList(group.hooks).some((hook, place) => {
      const { trusted_hash, enabled } = asFields(states[`${hooksFile}:${name}:${groupPlace}:${place}`]);
      return (
        isOurCommand(hook.command) && (enabled === false || trusted_hash !== hashHook(name, group, hook))
      );
    });
  }
  return Object.keys(events).filter((event) =>
    toList(events[event]).some((group, at) => isSkipped(event, group, at)),
  );
}

/** As Codex does: of the hook's JSON, with its keys in order and its defaults filled in. */
function hashHook(
  event_name: string,
  { matcher }: Fields,
  { command, timeout = DEFAULT_TIMEOUT_SECONDS }: Fields,
): string {
  const described = {
    event_name,
    hooks: [{ async: false, command, timeout, type: "command" }],
    matcher: asText(matcher),
  };
  return `sha256:${createHash("sha256").update(JSON.stringify(described)).digest("hex")}`;
}

const toList = (value: unknown) => (Array.isArray(value) ? value.map(asFields) : []);
