import { rmSync } from "node:fs";
import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Machine } from "./contract.js";

/** At an exit, files that were being copied may still arrive. */
const REMOVAL = { recursive: true, force: true, maxRetries: 3 };

/** Lends an empty folder, and removes it when `use` or the process ends. */
export async function withTempFolder<T>(
  purpose: string,
  { trackTempFolder }: Pick<Machine, "trackTempFolder">,
  use: (folder: string) => Promise<T>,
): Promise<T> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), `gromit-${purpose}-`)));
  const removeNow = () => rmSync(folder, REMOVAL);
  process.on("exit", removeNow);
  const stopTracking = trackTempFolder?.(folder);
  try {
    return await use(folder);
  } finally {
    await rm(folder, REMOVAL);
    process.off("exit", removeNow);
    stopTracking?.();
  }
}
