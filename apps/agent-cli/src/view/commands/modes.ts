import type { PermissionMode } from "@gromit/agent";
import { MODE_DESCRIPTIONS } from "@gromit/agent/internal";
import { PERMISSION_MODES } from "@gromit/agent/settings";
import { GromitError } from "@gromit/errors";
import { table } from "@gromit/terminal";
import { paint } from "@gromit/terminal/inline";
import type { Chat } from "../chat.js";

/** One key too many mustn't allow everything, so `bypass` is reached only by its name. */
const CYCLED_MODES: readonly PermissionMode[] = ["default", "accept_edits", "plan"];

export function findNextMode(mode: PermissionMode): PermissionMode {
  return CYCLED_MODES[CYCLED_MODES.indexOf(mode === "auto" ? "default" : mode) + 1] ?? "default";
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
