import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Memory } from "@gromit/memory/contract";

/** Stands for any file, while it isn't known which have changed. Its proof is the project's whole test command. */
const WHOLE_PROJECT = ".";

interface Options {
  readonly memory: Memory;
  /** The files that the proof is for. */
  readonly unproven: Set<string>;
  save(): Promise<void>;
  onChange(paths: readonly string[]): void;
}

/** Gives a function that runs some work, and adds the files that it made, changed or removed to the proof. */
export function createFileWatcher({ memory, unproven, save, onChange }: Options) {
  return async function watchFiles<T>(work: () => Promise<T>): Promise<T> {
    const before = await takeFingerprints(memory);
    // Saved first, so that no crash leaves a change that the proof doesn't know of.
    const wasWholeDue = unproven.has(WHOLE_PROJECT);
    unproven.add(WHOLE_PROJECT);
    await save();
    try {
      return await work();
    } finally {
      const changed = listChangedFiles(before, await takeFingerprints(memory));
      if (!wasWholeDue) unproven.delete(WHOLE_PROJECT);
      for (const path of changed) unproven.add(path);
      onChange(changed);
    }
  };
}

/** For each file that git doesn't ignore, a text that changes when its content or its mode does. */
async function takeFingerprints(memory: Memory): Promise<Map<string, string>> {
  const fingerprints = new Map<string, string>();
  for (const [path, hash] of await memory.hashes()) {
    const { mode, size, mtimeMs, ino } = statIfPossible(join(memory.root, path)) ?? {};
    fingerprints.set(path, `${mode} ${hash ?? `${size} ${mtimeMs} ${ino}`}`);
  }
  return fingerprints;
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
