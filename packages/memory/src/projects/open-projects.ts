import { GromitError, isGromitError } from "@gromit/errors";
import type { Cell } from "@gromit/projectcell";
import { isMissing } from "@gromit/projectcell/internal/identity";
import { assertArguments, checking, OPENING, PROJECTS } from "../arguments.js";
import type { Project, Projects, WorkspaceOptions } from "../contract.js";
import { wireParts } from "../parts.js";
import { attach } from "./attach.js";

/** Attaches, lists and detaches the projects of a workspace. */
export function openProjects(options: WorkspaceOptions = {}): Projects {
  assertArguments("openProjects", OPENING, [options]);
  const parts = wireParts(options);

  async function findStake(name: string): Promise<string | undefined> {
    try {
      const { describeStake } = await import("./stake.js");
      return await describeStake(parts, await parts.cells.get(name));
    } catch (error) {
      if (isGromitError(error, "DATA_DAMAGED", "VERSION_TOO_NEW"))
        return "data that can't be read, and any doctrine";
      throw error;
    }
  }

  return checking<Projects>(PROJECTS, {
    attach: async (path, { name } = {}) => toProject((await attach(parts, path, name)).cell),
    list: async () => (await parts.cells.list()).map(toProject),
    async detach(name, { force = false } = {}) {
      const stake = force ? undefined : await findStake(name);
      if (stake) {
        throw new GromitError("CONFIRMATION_NEEDED", `Detaching "${name}" deletes its ${stake}.`, {
          remedy: `To go ahead, run \`gromit project detach ${name} --yes\`.`,
        });
      }
      const cell = parts.artifacts.clear && (await parts.cells.list()).find((each) => each.name === name);
      await parts.cells.delete(name);
      if (cell) await parts.artifacts.clear?.(cell);
    },
  });
}

export function toProject(cell: Cell): Project {
  return { name: cell.name, repo_path: cell.repoPath, created_at: cell.createdAt, missing: isMissing(cell) };
}
