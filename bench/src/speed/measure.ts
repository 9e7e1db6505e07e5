import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { readTasks } from "../tasks.js";

export const GROMIT = [
  process.execPath,
  fileURLToPath(new URL("../../apps/cli/dist/bin.js", import.meta.url)),
];

export const CODEGRAPH_OFFLINE = {
  DO_NOT_TRACK: "1",
  CODEGRAPH_TELEMETRY: "0",
  CODEGRAPH_NO_UPDATE_CHECK: "1",
  CODEGRAPH_NO_DOWNLOAD: "1",
  CODEGRAPH_NO_DAEMON: "1",
  CODEGRAPH_NO_INSTALL_REFRESH: "1",
};

/** Enough that the median isn't one of the first three runs of a command, which also save its bytecode. */
const QUERIES = 21;

export interface Subject {
  readonly clones: string;
  readonly tasks: readonly string[];
  readonly repo: string;
  readonly commit: string;
}

export interface Run {
  readonly seconds: number;
  readonly megabytes: number;
}

/** Gives a function that runs a program to its end in `cwd`, with a home of its own. It needs GNU time. */
export function createRunner({
  cwd,
  home,
  env,
}: {
  cwd: string;
  home: string;
  env?: Record<string, string>;
}) {
  mkdirSync(home, { recursive: true });
  const report = join(home, "peak-memory");
  return (...command: readonly string[]): Run => {
    const start = performance.now();
    const { status, stderr, error } = spawnSync("time", ["-f", "%M", "-o", report, ...command], {
      cwd,
      env: { PATH: process.env.PATH, HOME: home, ...env },
      stdio: ["ignore", "ignore", "pipe"],
    });
    const seconds = (performance.now() - start) / 1000;
    if (status !== 0) throw new Error(`${command.slice(0, 3).join(" ")} failed: ${error?.message ?? stderr}`);
    return { seconds, megabytes: Number(readFileSync(report, "utf8")) / 1024 };
  };
}

/** The first few requests that were made of the repository, whole. */
export function pickQueries({ tasks, repo }: Subject): string[] {
  const queries = readTasks(tasks).filter((task) => task.repo === repo);
  if (queries.length === 0) throw new Error(`No task is for ${repo}.`);
  return queries.slice(0, QUERIES).map(({ query }) => query);
}

/** Unlike those of a real checkout, new files are read again by every query, and the system is still writing them out. */
export function settle(): Promise<void> {
  execFileSync("sync");
  return sleep(3000);
}

export function median(values: readonly number[]): number {
  return values.toSorted((left, right) => left - right)[values.length >> 1] ?? Number.NaN;
}

export function measureMegabytes(folder: string): number {
  return Number.parseInt(execFileSync("du", ["-sk", folder], { encoding: "utf8" }), 10) / 1024;
}
