import { existsSync, mkdirSync, mkdtempSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { writeAtomically } from "@gromit/files";
import type { FileCopies } from "../contract.js";
import { hashContent } from "./file-version.js";

/** A copy must be exact, so nothing in it is redacted. Only its owner may read it. */
export function openCopiesInFolder(folder: string): FileCopies {
  async function get(hash: string): Promise<Uint8Array | undefined> {
    const bytes = await readFile(join(folder, hash))
      .then(gunzipSync)
      .catch(() => undefined);
    return bytes && hashContent(bytes) === hash ? bytes : undefined;
  }

  return {
    get,
    async put(hash, bytes) {
      if (existsSync(join(folder, hash)) && (await get(hash))) return;
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeAtomically(join(folder, hash), gzipSync(bytes), { mode: 0o600 });
    },

    async backUp(files) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      const backup = mkdtempSync(join(folder, "undone-"));
      for (const { path, hash } of files) {
        const bytes = await get(hash);
        if (bytes) writeAtomically(join(backup, path.replace(/^(\w):/, "$1")), bytes, { mode: 0o600 });
      }
      return backup;
    },
  };
}

/** Keeps new copies in memory while nothing may be saved, or there is nowhere to save them. */
export function openSessionCopies(saved: FileCopies | undefined, maySave: () => boolean): FileCopies {
  const held = new Map<string, Uint8Array>();
  return {
    get: async (hash) => held.get(hash) ?? saved?.get(hash),
    backUp: async (files) => (maySave() ? saved?.backUp?.(files) : undefined),
    async put(hash, bytes) {
      if (saved && maySave()) await saved.put(hash, bytes);
      else held.set(hash, bytes);
    },
  };
}
