import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { open } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createStall, createTestRepo, GROMIT, tempFolder } from "@gromit/testing";
import { expect, it, onTestFinished } from "vitest";

/** Longer than a command runs before it starts the thread that watches for SIGINT. */
const LONG_MS = 1500;

/** Starts a command that waits for ever on a named pipe. */
async function startImport() {
  const pipe = join(tempFolder(), "rules.json");
  execFileSync("mkfifo", [pipe]);
  const stall = createStall(["node", GROMIT, "doctrine", "import", pipe]);
  const [program, ...args] = stall.command;
  const cwd = createTestRepo({ "a.js": "" }).root;
  const child = spawn(program, args, { cwd, env: { ...process.env, GROMIT_HOME: tempFolder() } });
  const writer = await open(pipe, "w");
  onTestFinished(() => writer.close());
  return { child, stall };
}

it.each([
  { signal: "SIGINT", isBusy: true, after: 0 },
  { signal: "SIGINT", isBusy: true, after: LONG_MS },
  { signal: "SIGINT", isBusy: false, after: LONG_MS },
  { signal: "SIGTERM", isBusy: true, after: 0 },
])("is ended by $signal after $after ms (main thread busy: $isBusy)", async ({ signal, isBusy, after }) => {
  const { child, stall } = await startImport();
  await sleep(after);
  if (isBusy) await stall.start();
  child.kill(signal);
  expect(await once(child, "exit")).toEqual([null, signal]);
});
