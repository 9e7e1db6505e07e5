import type { Collection, CollectionStore } from "@gromit/artifact/contract";
import type { Warn } from "@gromit/errors";
import { shortHash } from "@gromit/fact/internal/plain";
import { type PlanTask, planTaskSchema } from "@gromit/plan";
import type { Cell } from "@gromit/projectcell/contract";
import { camelKeys, compareText, snakeKeys } from "@gromit/text/internal";
import * as z from "zod";
import type { SavedPlans } from "./contract.js";

const task = z.unknown().superRefine((stored, context) => {
  for (const { path, message } of planTaskSchema.safeParse(camelKeys(stored)).error?.issues ?? [])
    context.addIssue({ code: "custom", path, message });
});
const savedPlan = z.object({ saved_at: z.string(), conversations: z.record(z.string(), z.string()), task });
type SavedPlan = z.infer<typeof savedPlan>;

const PLANS: Collection<SavedPlan> = { folder: "plans", version: 1, checksum: true, schema: savedPlan };
/** Any id gives a name that is safe on any disk. */
const getPlanKey = (id: string) => ({
  ...PLANS,
  name: /^[a-z\d][a-z\d-]{0,63}$/.test(id) ? id : `_${shortHash(id)}`,
});
const toTask = (saved: SavedPlan) => camelKeys(saved.task) as PlanTask;

/** Keeps each plan as a file in a project's cell. Safe across processes. */
export function createPlanStore({
  cell,
  artifacts,
  warn,
}: {
  cell: Cell;
  artifacts: CollectionStore;
  warn?: Warn;
}): SavedPlans {
  const lost = Symbol("another revision is stored");

  async function update(id: string, change: (old?: SavedPlan) => SavedPlan | undefined): Promise<boolean> {
    try {
      await artifacts.update(cell, getPlanKey(id), (old) => {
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

  return {
    async get(id) {
      const saved = await artifacts.read(cell, getPlanKey(id));
      return saved && toTask(saved);
    },

    async list() {
      const all = await artifacts.readAll(cell, PLANS, warn);
      return all.sort((left, right) => compareText(right.saved_at, left.saved_at)).map(toTask);
    },

    save: (next, over) =>
      update(next.id, (old) => {
        if ((old && toTask(old).revision) !== over) return undefined;
        return {
          saved_at: new Date().toISOString(),
          conversations: old?.conversations ?? {},
          task: snakeKeys(next),
        };
      }),

    // They are kept with the plan, in its project's cell, so no other project can come by one.
    conversations: {
      get: async (taskId, agent) =>
        (await artifacts.read(cell, getPlanKey(taskId)))?.conversations[agent] || undefined,
      set: async (taskId, agent, id = "") =>
        void (await update(
          taskId,
          (old) => old && { ...old, conversations: { ...old.conversations, [agent]: id } },
        )),
    },
  };
}
