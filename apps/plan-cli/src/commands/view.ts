import type { Warning } from "@gromit/errors";
import { listen } from "@gromit/plan-server/internal";
import { loadScreen } from "@gromit/terminal";
import type { Command } from "commander";
import { findFreeSocket, openPlanner } from "../planner.js";

/** `text` is an objective, or a message about the plan that is opened. */
export async function openView(
  command: Command,
  { text, open }: { text: string; open?: string | true },
): Promise<void> {
  const { showView } = await loadScreen(() => import("../view/show-view.js"));
  const warnings = { to: (_: Warning) => {} };
  const planner = await openPlanner(command, {
    socketFor: findFreeSocket,
    onWarning: (warning) => warnings.to(warning),
  });
  const task = open ? await planner.openSaved(open === true ? undefined : open) : undefined;
  const listener = await listen(planner.server, planner.socket ?? "");
  try {
    await showView(planner, { task, message: text, warnings });
  } finally {
    await listener.close();
  }
}
