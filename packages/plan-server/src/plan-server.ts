import { GromitError } from "@gromit/errors";
import type { PlanServer, PlanServerOptions } from "./contract.js";
import { methodNamed } from "./methods.js";
import { createTasks } from "./tasks.js";

export function createPlanServer({ store, runtime, source, budget }: PlanServerOptions = {}): PlanServer {
  const tasks = createTasks(store, { source, budget });
  return {
    change: tasks.change,
    subscribe: tasks.subscribe,
    focus: tasks.focus,
    async call<Result>(name: string, params?: object, { signal }: { signal?: AbortSignal } = {}) {
      const method = methodNamed(name);
      if (!method)
        throw new GromitError("INVALID_ARGUMENT", `There is no method "${name}".`, {
          remedy: "`initialize` lists them.",
        });
      return (await method.run(params, { tasks, runtime, host: { source, budget, signal } })) as Result;
    },
  };
}
