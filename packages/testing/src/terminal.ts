import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { tempFolder } from "./folders.js";

/** With CI set, a missing tmux is a failure, and not a reason to skip. */
export const HAS_TMUX = Boolean(process.env.CI) || spawnSync("tmux", ["-V"]).status === 0;

/** Runs a program in a tmux server of its own, until the test ends. */
export function openTerminal(
  command: readonly string[],
  {
    cwd,
    env,
    columns = 80,
    rows = 24,
  }: { cwd: string; env?: Record<string, string>; columns?: number; rows?: number },
) {
  const socket = join(tempFolder(), "tmux");
  const tmux = (...args: string[]) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...args], {
      env: { ...process.env, ...env },
      encoding: "utf8",
    });
  const lingering = ["sh", "-c", '"$@"; echo "exit code $?"; sleep 600', "sh", ...command];
  tmux("new-session", "-d", "-x", String(columns), "-y", String(rows), "-c", cwd, ...lingering);
  onTestFinished(() => void tmux("kill-server"));

  const screen = (...flags: string[]) => tmux("capture-pane", "-p", ...flags);
  return {
    screen,
    /** By tmux's names, such as `Enter` or `C-x`. */
    press: (...keys: string[]) => void tmux("send-keys", ...keys),
    type: (text: string) => void tmux("send-keys", "-l", text),
    /** Resolves to the screen, once that shows the text. */
    shows: (text: string | RegExp) =>
      vi.waitFor(
        () => {
          const shown = screen();
          if (!(typeof text === "string" ? shown.includes(text) : text.test(shown)))
            expect.fail(`No ${text} in:\n${shown}`);
          return shown;
        },
        { timeout: 20_000, interval: 60 },
      ),
  };
}
