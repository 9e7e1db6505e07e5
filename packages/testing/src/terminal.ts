import { execFileSync, spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { tempFolder } from "./folders.js";

/** With CI set, a missing tmux is a failure, and not a reason to skip. */
export const HAS_TMUX = Boolean(process.env.CI) || spawnSync("tmux", ["-V"]).status === 0;

/** Outlives a Ctrl-C, says how the program ended, and then shows what the terminal sends. */
const WRAPPER = `trap : INT; before=$(stty -g); "$@"; code=$?
[ "$(stty -g)" = "$before" ] || echo "The line settings were left changed."
echo "exit code $code"; cat -v`;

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
  const folder = tempFolder();
  const socket = join(folder, "tmux");
  const tmux = (...args: string[]) =>
    execFileSync("tmux", ["-u", "-f", "/dev/null", "-S", socket, ...args], {
      env: { ...process.env, ...env },
      encoding: "utf8",
    });
  const lingering = ["sh", "-c", WRAPPER, "sh", ...command];
  tmux("new-session", "-d", "-x", String(columns), "-y", String(rows), "-c", cwd, ...lingering);
  onTestFinished(() => void tmux("kill-server"));

  const screen = (...flags: string[]) => tmux("capture-pane", "-p", ...flags);
  const type = (text: string) => void tmux("send-keys", "-l", "--", text);

  /** With the markers of bracketed paste, if the program has asked for them. */
  function paste(text: string): void {
    const file = join(folder, "paste");
    writeFileSync(file, text);
    tmux("load-buffer", file, ";", "paste-buffer", "-p");
  }

  /** Resolves to the screen, once that shows the text. */
  const shows = (text: string | RegExp) =>
    vi.waitFor(
      () => {
        const shown = screen();
        if (!(typeof text === "string" ? shown.includes(text) : text.test(shown)))
          expect.fail(`No ${text} in:\n${shown}`);
        return shown;
      },
      { timeout: 20_000, interval: 100 },
    );

  return {
    screen,
    /** By tmux's names, such as `Enter` or `C-x`. */
    press: (...keys: string[]) => void tmux("send-keys", ...keys),
    type,
    /** Types a line, and its Enter. */
    submit: (text: string) => type(`${text}\r`),
    paste,
    resize: (width: number, height: number) =>
      void tmux("resize-window", "-x", String(width), "-y", String(height)),
    shows,
    /** Waits for the program to end, and checks that it left the terminal as it found it. */
    async exits(code: number): Promise<void> {
      await shows(`exit code ${code}`);
      paste("pasted afterwards");
      expect(await shows("pasted afterwards")).not.toMatch(/\[200~|left changed/);
      const modes = tmux("display-message", "-p", "alternate #{alternate_on}, cursor #{cursor_flag}");
      expect(modes.trim()).toBe("alternate 0, cursor 1");
    },
  };
}
