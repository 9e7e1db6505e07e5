import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import type { Artifact, ArtifactStore } from "@gromit/artifact/contract";
import { shortHash } from "@gromit/fact/internal/plain";
import type { Cell } from "@gromit/projectcell/contract";
import { pathWithin, splitShell } from "@gromit/text/internal";
import * as z from "zod";
import type { Layer } from "./schema.js";

const MAX_HASHED_BYTES = 64 * 1024 * 1024;

const TRUST: Artifact<{ trusted: readonly { root: string; hash: string }[] }> = {
  name: "trust",
  folder: "agent",
  version: 1,
  // Losing it only means being asked again.
  rebuildable: true,
  schema: z.object({ trusted: z.array(z.object({ root: z.string(), hash: z.string() })) }),
};

/** Of the settings that need trust, and of the project's files that their commands name. */
export async function computeFingerprint(
  asked: unknown,
  { hooks, mcp_servers }: Layer,
  root: string,
): Promise<string> {
  const words = [
    ...hooks.flatMap(({ exec }) => splitShell(exec).flatMap(({ words: own }) => own)),
    ...mcp_servers.flatMap(({ command = "", args = [] }) => [command, ...args]),
  ];
  const contents = words.map(async (word) => {
    const file = resolve(root, word.replace(/^--?[\w-]+=/, ""));
    const stats = pathWithin(root, file) ? await stat(file).catch(() => undefined) : undefined;
    if (!stats?.isFile()) return "";
    return stats.size > MAX_HASHED_BYTES
      ? `${stats.size} ${stats.mtimeMs}`
      : readFile(file, "latin1").then(shortHash, () => "");
  });
  return shortHash([asked, await Promise.all(contents)]);
}

/** It is kept in the cell, where the repository can't write it, and for each work tree. */
export function openTrust({ cell, artifacts, root }: { cell: Cell; artifacts: ArtifactStore; root: string }) {
  return {
    async has(hash: string): Promise<boolean> {
      const { trusted = [] } = (await artifacts.read(cell, TRUST).catch(() => undefined)) ?? {};
      return trusted.some((each) => each.root === root && each.hash === hash);
    },
    async set(hash: string | undefined): Promise<void> {
      await artifacts.update(cell, TRUST, (old) => ({
        trusted: [
          ...(old?.trusted ?? []).filter((each) => each.root !== root),
          ...(hash ? [{ root, hash }] : []),
        ],
      }));
    },
  };
}
