import { isGromitError } from "@gromit/errors";
import { shortHash } from "@gromit/fact/internal/plain";
import * as plan from "@gromit/plan/internal";
import type { PlanServer } from "@gromit/plan-server/contract";
import type { Workbench } from "../contract.js";

/** A view refreshes every second, which is too often to search the repository for uses. */
export function createRefresher(server: PlanServer, source: plan.RepositorySource): Workbench["refresh"] {
  const searchedStamps = new Map<string, string>();

  async function stampFilesWithUses(task: plan.PlanTask): Promise<string | undefined> {
    const paths = [...new Set(plan.listUses(task).map(({ use }) => use.path))];
    const read = (path: string) =>
      source.read(path).catch((error) => (isGromitError(error) ? undefined : Promise.reject(error)));
    return paths.length > 0 ? shortHash(await Promise.all(paths.map(read))) : undefined;
  }

  return (taskId, { searchUses = false } = {}) =>
    server.change(taskId, async (task) => {
      const refreshed = await plan.refreshPatches(task, {}, { source });
      const stamp = await stampFilesWithUses(refreshed);
      const haveFilesChanged = stamp !== undefined && stamp !== searchedStamps.get(taskId);
      if (stamp !== undefined) searchedStamps.set(taskId, stamp);
      // The server searches by itself after a change to the patches.
      const havePatchesChanged = plan.stampPatches(refreshed) !== plan.stampPatches(task);
      if (havePatchesChanged || !(searchUses || haveFilesChanged)) return refreshed;
      return plan.checkUses(refreshed, {}, { source });
    });
}
