import { existsSync, readFileSync, statSync } from "node:fs";
import { shortHash } from "@gromit/fact/internal/plain";
import { writeAtomically } from "@gromit/files";

/** Raise this when the shape of any digest changes. */
const VERSION = 2;

/**
 * What `derive` made of a file that people edit, kept until its bytes change. Validating takes
 * a schema library, which takes longer to load than a hook may run.
 */
export async function readDigest<T>(input: string, saved: string, derive: () => Promise<T>): Promise<T> {
  const describeInputs = () => `${input} ${existsSync(input) ? readFileSync(input, "latin1") : ""}`;
  return cacheByKey(describeInputs, saved, derive);
}

/** Changes whenever the file is written, without reading it. */
export function describeFileState(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : "absent";
}

/** What `derive` gave, kept in the file `saved` for as long as `describeInputs` gives the same. */
export async function cacheByKey<T>(
  describeInputs: () => string,
  saved: string,
  derive: () => Promise<T>,
): Promise<T> {
  const keyNow = () => shortHash(`${VERSION} ${describeInputs()}`);
  const key = keyNow();
  try {
    const { key: savedKey, check, value } = JSON.parse(readFileSync(saved, "utf8"));
    if (savedKey === key && check === shortHash(JSON.stringify(value))) return value;
  } catch {
    // Absent or damaged, so it is made again.
  }
  const value = await derive();
  try {
    if (keyNow() !== key) return value;
    const digest = JSON.stringify({ key, check: shortHash(JSON.stringify(value)), value });
    writeAtomically(saved, digest, { isRebuildable: true });
  } catch {
    // In a workspace that can't be written, the answer is only slower.
  }
  return value;
}
