import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Rule } from "@gromit/doctrine";
import { isGromitError, type Warn } from "@gromit/errors";
import type { Cell } from "@gromit/projectcell";
import type { Environment, WorkspaceRoot } from "@gromit/workspace";
import { isSameProject, isVeryOne, pointsAt } from "../projects/identity.js";
import { digestOf } from "./digest.js";

export const loadStores = () => import("./stores.js");

/** The cell of a work tree, if that is attached. Nothing is attached here. */
export async function cellOf(
  tree: { root: string; commonDir: string },
  { workspace, env, warn }: { workspace: WorkspaceRoot; env: Environment; warn?: Warn },
): Promise<Cell | undefined> {
  const projects = join(workspace.path, "projects");
  for (const name of existsSync(projects) ? readdirSync(projects).sort() : []) {
    const file = join(projects, name, "project.json");
    if (name.startsWith(".") || !existsSync(file)) continue;
    const read = async () => (await loadStores()).createCellStore({ workspace: workspace.path }).get(name);
    const cell = await digestOf(file, join(projects, name, "cache/digests/project"), read).catch((error) => {
      if (!isGromitError(error)) throw error;
      warn?.({ code: "PROJECT_UNREADABLE", message: error.message, path: file });
    });
    if (!cell || !pointsAt(cell, tree)) continue;
    // Only git can tell a new clone from another repository in the same place.
    const hasCommit = async (sha: string) =>
      (await (await loadStores()).openRepo(tree.root, { env })).hasCommit(sha);
    if (isVeryOne(cell, tree) || (await isSameProject(cell, { ...tree, hasCommit }))) return cell;
  }
  return undefined;
}

export async function doctrineOf(cell: Cell): Promise<readonly Rule[]> {
  const file = join(cell.dir, "doctrine/rules.json");
  if (!existsSync(file)) return [];
  return digestOf(file, join(cell.dir, "cache/digests/doctrine"), async () => {
    const { createDoctrineStore, createJsonStore } = await loadStores();
    return (await createDoctrineStore({ artifacts: createJsonStore() }).load(cell)).rules;
  });
}

export async function wantsGlobalRules(workspace: WorkspaceRoot): Promise<boolean> {
  if (!existsSync(workspace.settingsFile)) return true;
  const read = async () => (await (await loadStores()).loadSettings(workspace)).rules.global;
  return digestOf(workspace.settingsFile, join(workspace.path, "hosts/settings-digest"), read);
}
