import { statSync } from "node:fs";
import { join } from "node:path";
import { createFileCache, readWhole } from "@gromit/artifact/internal/cache";
import { createResolver } from "@gromit/workspace/internal/resolver";

interface SavedBytecode {
  readonly bytecode: Buffer;
  /** The kind of query, or of hook event, of each run whose functions it holds. */
  readonly kinds: readonly string[];
}

/**
 * V8 checks neither that bytecode is whole nor that it came from this script, so the cache does both.
 * It never fails a command: the source gives the same program, and a query reports a workspace that it can't use.
 */
export function openBytecodeCache(script: string, { prefix, command }: { prefix: string; command: string }) {
  function openFolder() {
    const workspace = createResolver({ env: process.env }).resolve();
    return createFileCache({ dir: join(workspace.path, "bytecode") });
  }

  // Unlike a hash of the script, these are known only on this machine, so no download can bring a match.
  const { size, ino, ctimeNs } = statSync(script, { bigint: true });
  const build = `${process.versions.node}-${process.arch}-${size}-${ino}-${ctimeNs}`;
  const name = `${prefix}${build}-${command}`;

  return {
    load(): SavedBytecode | undefined {
      try {
        const bytes = readWhole(openFolder(), name);
        if (!bytes) return undefined;
        // The bytecode comes first, since V8 copies it unless it is aligned.
        const end = bytes.lastIndexOf("\n");
        return { bytecode: bytes.subarray(0, end), kinds: JSON.parse(bytes.toString("utf8", end)) };
      } catch {
        return undefined;
      }
    },

    /** Replaces what any other version of Gromit or of Node left. */
    save({ kinds, bytecode }: SavedBytecode): void {
      try {
        const cache = openFolder();
        const isOutdated = (other: string) => other.startsWith(prefix) && !other.startsWith(prefix + build);
        for (const other of cache.list("").filter(isOutdated)) cache.remove(other);
        cache.write(name, Buffer.concat([bytecode, Buffer.from(`\n${JSON.stringify(kinds)}`)]));
      } catch {
        // The query has been answered, and the next one compiles the source again.
      }
    },
  };
}
