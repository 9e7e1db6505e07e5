import { type BigIntStats, lstatSync } from "node:fs";
import { isAbsent } from "@gromit/errors/internal";

export type DiskState =
  | { readonly kind: "absent" | "unreadable" }
  | { readonly kind: "present"; readonly location: Buffer; readonly stats: BigIntStats };

/** Gives a function that says what is at a path. As to git, nothing is beyond a link or a file. */
export function createDiskReader(root: string): (pathBytes: Buffer) => DiskState {
  const prefix = Buffer.from(`${root}/`);
  const folders = new Map<string, DiskState>();

  function lookAtFolder(pathBytes: Buffer): DiskState {
    const key = pathBytes.toString("latin1");
    const state = folders.get(key) ?? lookAt(pathBytes);
    folders.set(key, state);
    return state;
  }

  function lookAt(pathBytes: Buffer): DiskState {
    const slash = pathBytes.lastIndexOf("/");
    if (slash !== -1) {
      const folder = lookAtFolder(pathBytes.subarray(0, slash));
      if (folder.kind !== "present") return folder;
      if (!folder.stats.isDirectory()) return { kind: "absent" };
    }
    const location = Buffer.concat([prefix, pathBytes]);
    try {
      const stats = lstatSync(location, { bigint: true, throwIfNoEntry: false });
      return stats ? { kind: "present", location, stats } : { kind: "absent" };
    } catch (error) {
      return { kind: isAbsent(error) ? "absent" : "unreadable" };
    }
  }

  return lookAt;
}
