import { createHash, randomBytes } from "node:crypto";
import fs from "node:fs";
import { hostname } from "node:os";
import { basename } from "node:path";
import { hasErrno } from "@gromit/errors/internal";

/** An owner whose process we can't identify counts as dead after this long without a heartbeat. */
const SILENCE_MS = 30_000;
/** A living owner can miss a few heartbeats while it computes. */
const STALL_MS = 5000;
const UNKNOWN = "unknown";

/** A file name that says which process holds a lock, and is never used twice. */
export function newOwnerName(): string {
  return [process.pid, readStartTime(process.pid), pidSpace(), randomBytes(6).toString("hex")].join("-");
}

export function isOwnerAlive(ownerFile: string): boolean {
  const [pid, startTime, space] = basename(ownerFile).split("-");
  if (space !== pidSpace()) return measureSilence(ownerFile) < SILENCE_MS;
  try {
    process.kill(Number(pid), 0);
  } catch (error) {
    if (!hasErrno(error, "EPERM")) return false;
  }
  const actual = readStartTime(Number(pid));
  // The id may have passed to a new process. Without both start times, only the heartbeat can tell.
  if (actual === UNKNOWN || startTime === UNKNOWN) return measureSilence(ownerFile) < SILENCE_MS;
  return actual === startTime;
}

/** Whether a living owner has stopped working, as after Ctrl-Z. Linux says so at once, and elsewhere its silence does. */
export function isOwnerStalled(ownerFile: string): boolean {
  const [pid, , space] = basename(ownerFile).split("-");
  const state = space === pidSpace() ? fromProc(() => readStat(Number(pid)).state) : UNKNOWN;
  return state.toUpperCase() === "T" || measureSilence(ownerFile) > STALL_MS;
}

function measureSilence(ownerFile: string): number {
  return Date.now() - (fs.statSync(ownerFile, { throwIfNoEntry: false })?.mtimeMs ?? 0);
}

/** A process id means something only on one host, and there only in one container or sandbox. */
function pidSpace(): string {
  const namespace = fromProc(() => fs.readlinkSync("/proc/self/ns/pid"));
  return createHash("sha1").update(`${hostname()} ${namespace}`).digest("hex").slice(0, 8);
}

function readStartTime(pid: number): string {
  return fromProc(() => {
    const { state, startTime } = readStat(pid);
    return state === "Z" ? "ended" : startTime;
  });
}

function readStat(pid: number): { state: string; startTime: string } {
  const stat = fs.readFileSync(`/proc/${pid}/stat`, "utf8");
  const [state = UNKNOWN, ...fields] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return { state, startTime: fields[18] ?? UNKNOWN };
}

/** Only Linux has /proc. */
function fromProc(read: () => string): string {
  try {
    return read();
  } catch {
    return UNKNOWN;
  }
}
