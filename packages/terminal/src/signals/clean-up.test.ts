import { spawn } from "node:child_process";
import { once } from "node:events";
import { isRunning, provideSystemRoot, START_GRANDCHILD } from "@gromit/testing";
import { expect, it, onTestFinished, vi } from "vitest";
import { createCleanUp, endChildren } from "./clean-up.js";

it("ends what a child started, as on Windows", async () => {
  vi.stubEnv("SystemRoot", provideSystemRoot());
  onTestFinished(() => void vi.unstubAllEnvs());
  const child = spawn(process.execPath, ["-e", START_GRANDCHILD]);
  const grandchild = Number(await once(child.stdout, "data"));
  const cleanUp = createCleanUp();
  cleanUp.childIds[0] = child.pid;

  expect(isRunning(grandchild)).toBe(true);
  endChildren(cleanUp, "win32");
  await vi.waitFor(() => expect([child.pid, grandchild].filter(isRunning)).toEqual([]), 10_000);
});
