import { spawnSync } from "node:child_process";
import fs, { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { afterEach, expect, it, vi } from "vitest";
import { withLock } from "./lock.js";
import { newOwnerName } from "./owner.js";

const heldBy = (owner) => join(tempFolder({ [`lock/${owner}`]: "" }), "lock");
const attempt = (path) => withLock(path, async () => "ran", { timeoutMs: 50 });

const failWith = (code) => () => {
  throw Object.assign(new Error(code), { code });
};

afterEach(() => vi.restoreAllMocks());

it("waits for a living owner, then gives up by name", async () => {
  await expect(attempt(heldBy(newOwnerName()))).rejects.toMatchObject({ code: "LOCK_TIMEOUT" });
});

it("takes over from a process that has ended, and leaves nothing behind", async () => {
  const { pid } = spawnSync(process.execPath, ["--version"]);
  const path = heldBy(newOwnerName().replace(/^\d+/, String(pid)));
  expect(await attempt(path)).toBe("ran");
  expect(readdirSync(join(path, ".."))).toEqual([]);
});

it.runIf(process.platform === "linux")("takes over when the owner's id has been reused", async () => {
  expect(await attempt(heldBy(newOwnerName().replace(/-\d+-/, "-1-")))).toBe("ran");
});

it("without /proc, tells a reused id from a living owner by its heartbeat", async () => {
  vi.spyOn(fs, "readFileSync").mockImplementation(failWith("ENOENT"));
  vi.spyOn(fs, "readlinkSync").mockImplementation(failWith("ENOENT"));
  const owner = newOwnerName();
  const path = heldBy(owner);
  await expect(attempt(path)).rejects.toMatchObject({ code: "LOCK_TIMEOUT" });
  utimesSync(join(path, owner), 0, 0);
  expect(await attempt(path)).toBe("ran");
});

it("outlasts Windows's refusals while another process looks at the lock", async () => {
  const folder = tempFolder();
  vi.spyOn(fs, "readdirSync").mockImplementationOnce(failWith("EPERM"));
  vi.spyOn(fs, "rmdirSync").mockImplementationOnce(failWith("EBUSY"));
  expect(await attempt(join(folder, "lock"))).toBe("ran");
  expect(readdirSync(folder)).toEqual([]);
});

it("judges an owner on another host by its heartbeat", async () => {
  const path = heldBy("1-1-elsewhere-1");
  await expect(attempt(path)).rejects.toMatchObject({ code: "LOCK_TIMEOUT" });
  utimesSync(join(path, "1-1-elsewhere-1"), 0, 0);
  expect(await attempt(path)).toBe("ran");
});

it("takes over from a living owner that is silent or slow, but only when asked to", async () => {
  const owner = newOwnerName();
  const path = heldBy(owner);
  // Only Linux can tell for good that a silent owner is alive.
  const lastBeat = new Date(process.platform === "linux" ? 0 : Date.now() - 6000);
  utimesSync(join(path, owner), lastBeat, lastBeat);
  await expect(attempt(path)).rejects.toMatchObject({ code: "LOCK_TIMEOUT" });
  expect(await withLock(path, async () => "ran", { takeOver: true, timeoutMs: Infinity })).toBe("ran");
  expect(await withLock(heldBy(newOwnerName()), async () => "ran", { takeOver: true, timeoutMs: 50 })).toBe(
    "ran",
  );
});
