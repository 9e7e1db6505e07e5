import { compareText } from "@gromit/text/internal";
import type { FileCopies, RecordedChange } from "../contract.js";
import { isSameVersion, UNKNOWN_VERSION } from "./file-version.js";
import { type Project, readBlobs } from "./git-objects.js";
import type { Scan, ScannedFile } from "./work-tree-scanner.js";

/** Files are stamped by a clock that lags behind ours by up to a tick. */
const CLOCK_TICK_MS = 20;

export function compareScans(before: Scan, after: Scan): RecordedChange[] {
  const knownInodes = new Set([...before.files.values()].map(({ stats }) => stats.ino));
  /** It was ignored or outside the project until now, so removing it could lose the only copy. */
  function wasElsewhere({ stats }: ScannedFile): boolean {
    const madeAt = stats.birthtimeMs || stats.mtimeMs;
    return madeAt < before.startedAt - CLOCK_TICK_MS && !knownInodes.has(stats.ino);
  }

  const changes: RecordedChange[] = [];
  for (const path of new Set([...before.files.keys(), ...after.files.keys()])) {
    const [old, now] = [before.files.get(path), after.files.get(path)];
    const isUntouched =
      !old && now && wasElsewhere(now) && now.stats.ctimeMs < before.startedAt - CLOCK_TICK_MS;
    const oldVersion = old?.version ?? (now && wasElsewhere(now) ? UNKNOWN_VERSION : null);
    const change = { path, before: oldVersion, after: now?.version ?? null, at: before.startedAt };
    if (!isUntouched && !isSameVersion(change.before, change.after)) changes.push(change);
  }
  return changes.sort((left, right) => compareText(left.path, right.path));
}

/** Git may drop an object at any time, so what it holds is copied too. */
export async function copyFiles(
  files: readonly ScannedFile[],
  project: Project,
  copies: FileCopies,
): Promise<void> {
  for (const { version, bytes } of files) if (bytes) await copies.put(version.hash, bytes);
  const blobs = files.flatMap(({ blob }) => blob ?? []);
  for await (const { hash, bytes } of readBlobs(project, blobs)) await copies.put(hash, bytes);
}
