import { once } from "node:events";
import { isRunning, provideSystemRoot, START_GRANDCHILD, tempFolder } from "@gromit/testing";
import { expect, it, vi } from "vitest";
import { startGroup } from "./group.js";

it.each([...new Set([process.platform, "win32"])])(
  "ends what a program started, as on %s",
  async (platform) => {
    const options = { cwd: tempFolder(), env: { ...process.env, SystemRoot: provideSystemRoot() } };
    const { child, ended, stop } = startGroup([process.execPath, "-e", START_GRANDCHILD], options, platform);
    const grandchild = Number(await once(child.stdout, "data"));
    expect(isRunning(grandchild)).toBe(true);
    stop();
    await ended;
    await vi.waitFor(() => expect(isRunning(grandchild)).toBe(false), 10_000);
  },
);

it("ends the program itself where taskkill is missing", async () => {
  const options = {
    cwd: tempFolder(),
    env: { ...process.env, SystemRoot: undefined, SYSTEMROOT: tempFolder() },
  };
  const { ended, stop } = startGroup(
    [process.execPath, "-e", "setTimeout(() => {}, 50000)"],
    options,
    "win32",
  );
  stop();
  expect(await ended).not.toBe(0);
});
