import { readFileSync } from "node:fs";
import { tempFolder } from "@gromit/testing";
import { expect, it, vi } from "vitest";
import { runProcess } from "./index.js";

const run = (command, more) =>
  runProcess(command, { cwd: tempFolder(), env: process.env, timeoutMs: 30_000, ...more });

/** A process that has died may wait a while to be reaped. */
function isGone(pid) {
  try {
    process.kill(pid, 0);
    return process.platform === "linux" && readFileSync(`/proc/${pid}/stat`, "utf8").includes(") Z ");
  } catch {
    return true;
  }
}

it("gives the exit code and both outputs", async () => {
  expect(await run("cat; sleep 0.1; echo bad >&2; exit 3", { input: "é\n" })).toEqual({
    code: 3,
    timedOut: false,
    stdout: "é\n",
    output: "é\nbad\n",
  });
  await expect(run(["no-such-program"])).rejects.toMatchObject({ code: "COMMAND_FAILED" });
});

it.each([
  ["exits", "", {}],
  ["times out, though it ignores the first signal", "wait", { timeoutMs: 1000 }],
])("ends what a program started when it %s", async (_, last, options) => {
  const { stdout, timedOut } = await run(`trap '' TERM; sleep 100 & echo $!; ${last}`, options);
  expect([Number(stdout) > 0, timedOut]).toEqual([true, last === "wait"]);
  await vi.waitFor(() => expect(isGone(Number(stdout))).toBe(true));
});

it("keeps the first and last lines of a flood", async () => {
  const { output } = await run("seq 1000000", { maxOutput: 60 });
  expect(output).toMatch(/^1\n2\n[\d\n]*\[\d+ characters left out]\n(?:9999\d\d\n)+1000000\n$/);
});

it("rejects when it is aborted", async () => {
  await expect(run("sleep 100", { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({
    name: "TimeoutError",
  });
});
