/** It steps aside first, since tmux saves the screen to its scrollback when all of that is erased at once. */
export const ERASE_FRAME = "\r\u001b[2K\u001b[C\u001b[J\r";
export const ERASE_SCREEN = "\u001b[H\u001b[2J";
export const ERASE_SCROLLBACK = "\u001b[3J";
export const HIDE_CURSOR = "\u001b[?25l";
export const AUTO_WRAP = { on: "\u001b[?7h", off: "\u001b[?7l" };
/** A terminal that knows this shows what lies between at once. */
export const SYNCHRONIZED = { on: "\u001b[?2026h", off: "\u001b[?2026l" };
