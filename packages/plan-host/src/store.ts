import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Artifact, ArtifactStore } from "@gromit/artifact/contract";
import { isAbsent, isGromitError, type Warn } from "@gromit/errors";
import { hashOf } from "@gromit/fact/plain";
import { type PlanTask, planTaskSchema } from "@gromit/plan";
import type { Cell } from "@gromit/projectcell/contract";
import { camelKeys, compareText, snakeKeys } from "@gromit/text";
import * as z from "zod";
import type { SavedPlans } from "./contract.js";

const FOLDER = "plans";

const task = z.unknown().superRefine((stored, context) => {
  for (const { path, message } of planTaskSchema.safeParse(camelKeys(stored)).error?.issues ?? [])
    context.addIssue({ code: "custom", path, message });
});
const savedPlan = z.object({ saved_at: z.string(), conversations: z.record(z.string(), z.string()), task });
type SavedPlan = z.infer<typeof savedPlan>;

const named = (name: string): Artifact<SavedPlan> => ({
  name,
  folder: FOLDER,
  version: 1,
  checksum: true,
  schema: savedPlan,
});
/** Any id gives a name that is safe on any disk. */
const fileOf = (id: string) => named(/^[a-z\d][a-z\d-]{0,63}$/.test(id) ? id : `_${hashOf(id)}`);
const taskIn = (saved: SavedPlan) => camelKeys(saved.task) as PlanTask;

/** Keeps each plan as a file in a project's cell. Safe across processes. */
export function createPlanStore({
  cell,
  artifacts,
  warn,
}: {
  cell: Cell;
  artifacts: ArtifactStore;
  warn?: Warn;
}): SavedPlans {
  const lost = Symbol("another revision is stored");

  async function update(id: string, change: (old?: SavedPlan) => SavedPlan | undefined): Promise<boolean> {
    try {
      await artifacts.update(cell, fileOf(id), (old) => {
        const next = change(old);
        if (!next) throw lost;
        return next;
      });
      return true;
    } catch (error) {
      if (error === lost) return false;
      throw error;
    }
  }

  /** One damaged plan mustn't hide the others. */
  async function readListed(file: string): Promise<SavedPlan | undefined> {
    try {
      return await artifacts.read(cell, named(file.slice(0, -".json".length)));
    } catch (error) {
      if (!isGromitError(error, "DATA_DAMAGED", "VERSION_TOO_NEW")) throw error;
      warn?.({ code: "FILE_MALFORMED", message: error.message });
      return undefined;
    }
  }

  return {
    async get(id) {
      const saved = await artifacts.read(cell, fileOf(id));
      return saved && taskIn(saved);
    },

    async list() {
      const files = await readdir(join(cell.dir, FOLDER)).catch((error) =>
        isAbsent(error) ? [] : Promise.reject(error),
      );
      const all = await Promise.all(files.filter((file) => file.endsWith(".json")).map(readListed));
      return all
        .filter((saved) => saved !== undefined)
        .sort((left, right) => compareText(right.saved_at, left.saved_at))
        .map(taskIn);
    },

    save: (next, over) =>
      update(next.id, (old) => {
        if ((old && taskIn(old).revision) !== over) return undefined;
        return {
          saved_at: new Date().toISOString(),
          conversations: old?.conversations ?? {},
          task: snakeKeys(next),
        };
      }),

    // They are kept with the plan, in its project's cell, so no other project can come by one.
    conversations: {
      get: async (taskId, agent) =>
        (await artifacts.read(cell, fileOf(taskId)))?.conversations[agent] || undefined,
      set: async (taskId, agent, id = "") =>
        void (await update(
          taskId,
          (old) => old && { ...old, conversations: { ...old.conversations, [agent]: id } },
        )),
    },
  };
}
