import { existsSync, lstatSync } from "node:fs";
import { join, posix } from "node:path";
import type { AgentOptions } from "../contract.js";

/** Stands for any file, while it isn't known which have changed. Its proof is the project's whole test command. */
const WHOLE_PROJECT = ".";

const LIST_FILES = "git -c core.fsmonitor=false ls-files -z --cached --others --exclude-standard".split(" ");
const LISTING_LIMITS = { timeoutMs: 60_000, maxOutput: 256 * 1024 * 1024 };

type Project = Pick<AgentOptions, "memory" | "run" | "env">;

interface Options {
  readonly project: Project;
  /** The files that the proof is for. */
  readonly unproven: Set<string>;
  save(): Promise<void>;
  onChange(paths: readonly string[]): void;
}

/** Gives a function that runs some work, and adds the files that it made, changed or removed to the proof. */
export function createFileWatcher({ project, unproven, save, onChange }: Options) {
  return async function watchFiles<T>(work: () => Promise<T>): Promise<T> {
    const before = await takeFingerprints(project);
    // Saved first, so that no crash leaves a change that the proof doesn't know of.
    const wasWholeDue = unproven.has(WHOLE_PROJECT);
    unproven.add(WHOLE_PROJECT);
    await save();
    try {
      return await work();
    } finally {
      const changed = listChangedFiles(before, await takeFingerprints(project));
      if (!wasWholeDue) unproven.delete(WHOLE_PROJECT);
      for (const path of changed) unproven.add(path);
      onChange(changed);
    }
  };
}

/** For each file that git doesn't ignore, a text that changes when its content or its mode does. */
async function takeFingerprints(project: Project): Promise<Map<string, string>> {
  const { root } = project.memory;
  const fingerprints = new Map<string, string>();
  // It is iterated as it grows: memory lists a submodule, but not the files inside it.
  const hashes = new Map(await project.memory.hashes());
  for (const [path, hash] of hashes) {
    const stats = statIfPossible(join(root, path));
    if (stats?.isDirectory() && existsSync(join(root, path, ".git"))) {
      for (const inner of await listRepositoryFiles(path, project)) hashes.set(inner, null);
    } else {
      const { mode, size, mtimeMs, ino } = stats ?? {};
      fingerprints.set(path, `${mode} ${hash ?? `${size} ${mtimeMs} ${ino}`}`);
    }
  }
  return fingerprints;
}

async function listRepositoryFiles(folder: string, { memory, run, env }: Project): Promise<string[]> {
  const { stdout } = await run(LIST_FILES, { ...LISTING_LIMITS, cwd: join(memory.root, folder), env });
  const names = stdout.split("\0").filter((name) => name !== "");
  return names.map((name) => posix.join(folder, name));
}

function listChangedFiles(before: ReadonlyMap<string, string>, after: ReadonlyMap<string, string>): string[] {
  const paths = new Set([...before.keys(), ...after.keys()]);
  return [...paths].filter((path) => before.get(path) !== after.get(path));
}

function statIfPossible(path: string) {
  try {
    return lstatSync(path);
  } catch {
    // It has just gone, or lies in a folder that can't be read.
    return undefined;
  }
}
