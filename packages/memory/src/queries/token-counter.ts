import { join } from "node:path";
import { createFileCache, readWhole } from "@gromit/artifact/internal/cache";
import { loadTokenCounter } from "@gromit/contextpkt/internal/counter";
import { isGromitError } from "@gromit/errors";
import type { CountTokens } from "@gromit/text";
import type { Parts } from "../parts.js";

/** The caller's counter, or the default. Its table is slow to build, so the workspace keeps one for all cells. */
export function openTokenCounter({ countTokens, workspace }: Parts): CountTokens {
  return (
    countTokens ?? loadTokenCounter((name, build) => keepIn(join(workspace.path, "tokens"), name, build))
  );
}

function keepIn(dir: string, name: string, build: () => Uint8Array): Uint8Array {
  const cache = createFileCache({ dir });
  try {
    const kept = readWhole(cache, name);
    if (kept) return kept;
  } catch (error) {
    if (!isGromitError(error, "CACHE_DAMAGED")) throw error;
  }
  const built = build();
  cache.write(name, built);
  return built;
}
