import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { getErrorMessage, type Warn } from "@gromit/errors/internal";
import type { PlanTask } from "@gromit/plan";
import { drawUntil, withKeyboard } from "@gromit/terminal/screen";
import type { Planner } from "../planner.js";
import { press } from "./keys.js";
import { send } from "./planning.js";
import { Screen } from "./screen.js";
import { View } from "./state.js";

const POLL_MS = 1000;

export async function showView(
  planner: Planner,
  { task, message, warnings }: { task?: PlanTask; message: string; warnings: { to: Warn } },
): Promise<void> {
  const quit = new AbortController();
  const hasQuit = once(quit.signal, "abort");
  const view = new View(planner, () => quit.abort());
  warnings.to = (warning) => view.changed({ notice: warning.message });
  view.files = await planner.memory.files();
  view.open(task);
  planner.server.subscribe((changed) => {
    if (changed.id === view.task?.id) return update(view, changed);
    // An agent has started a plan, or the screen has none.
    if (!view.busy && (!view.task || changed.revision === 0)) view.open(changed);
  });

  if (message) void view.run((work) => send(view, message, work));
  void watchFiles(view, quit.signal);
  try {
    await withKeyboard({ output: process.stdout, hasOwnScreen: true, onKey: (key) => press(view, key) }, () =>
      drawUntil(<Screen view={view} />, hasQuit),
    );
  } finally {
    quit.abort();
    view.busy?.stop.abort();
  }
}

function update(view: View, task: PlanTask): void {
  if (task.id !== view.task?.id || task.revision <= view.task.revision) return;
  view.task = task;
  view.rebuild();
}

/** Picks up edits to the patched files, and changes that other processes make to the plan. */
async function watchFiles(view: View, signal: AbortSignal): Promise<void> {
  while (await sleep(POLL_MS, true, { signal }).catch(() => false)) {
    if (!view.task || view.busy) continue;
    await view.planner.workbench.refresh(view.task.id).then(
      (task) => update(view, task),
      (error) => view.changed({ notice: getErrorMessage(error) }),
    );
  }
}
