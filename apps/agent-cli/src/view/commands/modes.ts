import type { PermissionMode } from "@gromit/agent";
import { PERMISSION_MODES } from "@gromit/agent/settings";
import { GromitError } from "@gromit/errors";
import { table } from "@gromit/terminal";
import { paint } from "@gromit/terminal/inline";
import type { Chat } from "../chat.js";

/** One key too many mustn't allow everything, so `bypass` is reached only by its name. */
const CYCLED_MODES: readonly PermissionMode[] = ["default", "accept_edits", "auto", "plan"];

export const MODE_DESCRIPTIONS: Readonly<Record<PermissionMode, string>> = {
  default: "asks before edits and commands",
  accept_edits: "edits unasked, and asks before commands",
  auto: "runs read-only commands unasked",
  plan: "reads, and changes nothing",
  deny: "refuses every tool",
  bypass: "asks nothing; only deny rules hold",
};

export function findNextMode(mode: PermissionMode): PermissionMode {
  return CYCLED_MODES[CYCLED_MODES.indexOf(mode) + 1] ?? "default";
}

/** With no name, it lists the modes. */
export function changeMode(chat: Chat, name?: string): void {
  const { conversation } = chat;
  if (name === undefined) {
    const mark = (mode: PermissionMode) => (mode === conversation.mode ? "*" : "");
    chat.say([table(PERMISSION_MODES.map((mode) => [mark(mode), mode, MODE_DESCRIPTIONS[mode]]))]);
    return;
  }
  const mode = PERMISSION_MODES.find((each) => each === name);
  if (!mode)
    throw new GromitError("INVALID_ARGUMENT", `There is no mode "${name}".`, {
      remedy: `Use one of ${PERMISSION_MODES.join(", ")}.`,
    });
  conversation.setMode(mode);
  chat.say([paint("dim", `The mode is ${mode}, which ${MODE_DESCRIPTIONS[mode]}.`)]);
}
