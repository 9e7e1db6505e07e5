import { spawn } from "node:child_process";
import { once } from "node:events";
import { createStall, isRunning } from "@gromit/testing";
import { expect, it, vi } from "vitest";
import { AGENT, calling, setUp } from "./testing.js";

/** It tidies up when it is asked to end, but leaves a child that won't. */
const STUBBORN = `
trap 'echo yes > tidied' TERM
sh -c 'trap "" TERM; echo $$ > child; exec sleep 60' &
wait; wait`;

async function startAgent() {
  const { place, read, json } = await setUp(() => calling("bash", { command: STUBBORN }));
  const stall = createStall([...AGENT, "--provider", "other", "--permission", "bypass", "Run it"]);
  const [program, ...args] = stall.command;
  const agent = spawn(program, args, {
    cwd: place.cwd,
    env: { ...process.env, ...place.env },
    stdio: "ignore",
  });
  await vi.waitFor(() => expect(read("child")).toMatch(/\d\n/), { timeout: 30_000 });

  async function expectNothingLeft() {
    await vi.waitFor(() => expect(isRunning(Number(read("child")))).toBe(false), { timeout: 10_000 });
    expect(read("tidied")).toBe("yes\n");
  }
  return { agent, stall, json, expectNothingLeft };
}

it("exits with 130 when it is interrupted, and lets its commands tidy up before it ends them", async () => {
  const { agent, expectNothingLeft } = await startAgent();
  agent.kill("SIGINT");
  expect(await once(agent, "exit")).toEqual([130, null]);
  await expectNothingLeft();
});

it("ends with its commands while its main thread is busy, though the signal comes more than once", async () => {
  const { agent, stall, json, expectNothingLeft } = await startAgent();
  await stall.start();
  agent.kill("SIGINT");
  setTimeout(() => agent.kill("SIGINT"), 1);
  expect(await once(agent, "exit")).toEqual([null, "SIGINT"]);
  await expectNothingLeft();
  expect((await json("sessions")).sessions).toMatchObject([{ title: "Run it" }]);
});
