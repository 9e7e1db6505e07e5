import { GromitError } from "@gromit/errors";
import { checkUses, type Host, type PlanTask, stampPatches } from "@gromit/plan/internal";
import type { PlanStore } from "./contract.js";

export type Tasks = ReturnType<typeof createTasks>;

/** The saved tasks. Changes to one take turns here, and the store settles a race with another process. */
export function createTasks(store: PlanStore = inMemoryStore(), host: Host = {}) {
  const turns = new Map<string, Promise<unknown>>();
  const listeners = new Set<(task: PlanTask) => void>();
  let focused: string | undefined;

  function inTurn<T>(id: string, work: () => Promise<T>): Promise<T> {
    const result = (turns.get(id) ?? Promise.resolve()).then(work);
    const turn: Promise<unknown> = result
      .catch(() => {})
      .then(() => turns.get(id) === turn && turns.delete(id));
    turns.set(id, turn);
    return result;
  }

  async function get(id: string): Promise<PlanTask> {
    const task = await store.get(id);
    if (task) return task;
    throw new GromitError("PLAN_NOT_FOUND", `There is no task "${id}".`, {
      remedy: "List the tasks for their ids.",
    });
  }

  function announce(task: PlanTask): PlanTask {
    focused = task.id;
    for (const listener of listeners) listener(task);
    return task;
  }

  return {
    get,
    list: () => store.list(),
    active: async () => focused ?? (await store.list())[0]?.id ?? null,
    focus(id: string): void {
      focused = id;
    },

    create: (task: PlanTask) =>
      inTurn(task.id, async () => {
        if (await store.save(task, undefined)) return announce(task);
        throw new GromitError("PLAN_EXISTS", `The task "${task.id}" exists already.`, {
          remedy: "Give another id.",
        });
      }),

    change: (id: string, step: (task: PlanTask) => PlanTask | Promise<PlanTask>) =>
      inTurn(id, async () => {
        const task = await get(id);
        const stepped = await step(task);
        if (stepped === task) return task;
        // Whichever step changed the patches, the uses that they break are saved with them.
        const arePatchesSame = stampPatches(stepped) === stampPatches(task);
        const checked = arePatchesSame ? stepped : await checkUses(stepped, {}, host);
        const next = { ...checked, revision: task.revision + 1 };
        if (await store.save(next, task.revision)) return announce(next);
        throw new GromitError("PLAN_REVISION_STALE", `Another process changed the task "${id}" first.`, {
          remedy: "Get the task again, and check that the step still makes sense.",
        });
      }),

    subscribe(listener: (task: PlanTask) => void): () => void {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

function inMemoryStore(): PlanStore {
  const tasks = new Map<string, PlanTask>();
  return {
    get: async (id) => tasks.get(id),
    list: async () => [...tasks.values()].reverse(),
    async save(task, over) {
      if (tasks.get(task.id)?.revision !== over) return false;
      tasks.delete(task.id);
      tasks.set(task.id, task);
      return true;
    },
  };
}
