import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Doctrine } from "@gromit/doctrine";
import { isGromitError, type Warn } from "@gromit/errors";
import type { Cell, GitPlace } from "@gromit/projectcell";
import { isCellOfRepo, isGone, isSameGitDir, isSameProject } from "@gromit/projectcell/internal/identity";
import type { Environment, WorkspaceRoot } from "@gromit/workspace";
import { listClonesWithDoctrine } from "../doctrine/clones.js";
import { redactRule } from "../doctrine/redact.js";
import { hasDoctrine, locateDoctrine } from "../doctrine/stored-file.js";
import { readDigest } from "./digest.js";
import { loadStores } from "./load-stores.js";

/** The workspace's cells, read from their digests. */
export async function listCells(workspace: WorkspaceRoot, warn?: Warn): Promise<Cell[]> {
  const projects = join(workspace.path, "projects");
  const cells: Cell[] = [];
  for (const name of existsSync(projects) ? readdirSync(projects).sort() : []) {
    const file = join(projects, name, "project.json");
    if (name.startsWith(".") || !existsSync(file)) continue;
    const read = async () => (await loadStores()).createCellStore({ workspace: workspace.path }).get(name);
    const cell = await readDigest(file, join(projects, name, "cache/digests/project"), read).catch(
      (error) => {
        if (!isGromitError(error)) throw error;
        warn?.({ code: "PROJECT_UNREADABLE", message: error.message, path: file });
      },
    );
    if (cell) cells.push(cell);
  }
  return cells;
}

/** The cell of a work tree, if that is attached, or was before it moved. Nothing new is attached here. */
export async function findCell(
  tree: GitPlace,
  { cells, workspace, env }: { cells: readonly Cell[]; workspace: WorkspaceRoot; env: Environment },
): Promise<Cell | undefined> {
  // Only git can tell a new clone from another repository in the same place.
  const hasCommit = async (sha: string) =>
    (await (await loadStores()).openRepo(tree.root, { env })).hasCommit(sha);
  for (const cell of cells) {
    if (isCellOfRepo(cell, tree) && (await isSameProject(cell, { ...tree, hasCommit }))) return cell;
  }

  const orphans = cells.filter(isGone);
  if (orphans.length === 0) return undefined;
  const clones = await listClonesWithDoctrine(tree, { workspace: workspace.path, env, otherCells: cells });
  const mayHaveMoved = orphans.some((cell) => isSameGitDir(cell, tree) || clones.includes(cell));
  if (!mayHaveMoved) return undefined;
  const { createCellStore, followMove, openRepo } = await loadStores();
  const store = createCellStore({ workspace: workspace.path });
  return followMove(await openRepo(tree.root, { env }), { cells, store, hasDoctrine });
}

/** Redacted. */
export async function readDoctrine(cell: Cell): Promise<Doctrine> {
  if (!hasDoctrine(cell)) return { rules: [] };
  const doctrine = await readDigest(
    locateDoctrine(cell),
    join(cell.dir, "cache/digests/doctrine"),
    async () => {
      const { createDoctrineStore, createJsonStore } = await loadStores();
      return createDoctrineStore({ artifacts: createJsonStore() }).load(cell);
    },
  );
  return { ...doctrine, rules: doctrine.rules.map(redactRule) };
}

export async function wantsGlobalRules(workspace: WorkspaceRoot): Promise<boolean> {
  if (!existsSync(workspace.settingsFile)) return true;
  const read = async () => (await (await loadStores()).loadSettings(workspace)).rules.global;
  return readDigest(workspace.settingsFile, join(workspace.path, "hosts/settings-digest"), read);
}
