import { GromitError, type Warning } from "@gromit/errors";
import { chooseSocketPath, connect, listen } from "@gromit/plan-server/internal";
import { loadScreen, refuseMistyped } from "@gromit/terminal";
import type { Command } from "commander";
import { openPlanner } from "../planner.js";

export function addViewCommand(program: Command): void {
  program
    .argument("[objective...]", "what the change is to achieve")
    .option("--open [task]", "open a saved plan; defaults to the newest")
    .action(view);
}

async function view(words: string[], { open }: { open?: string | true }, command: Command): Promise<void> {
  refuseMistyped(command, words);
  const [first = "", second] = words;
  // A lone word is far more likely a mistyped command, and planning it would cost money.
  if (first && second === undefined && /^[a-z-]+$/.test(first))
    command.error(`error: unknown command '${first}'. An objective needs more than one word.`);
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new GromitError("INVALID_ARGUMENT", "The planner's view needs a terminal.", {
      remedy: "In a script, use `gromit-plan serve`, or show, diff, verify, apply and commit.",
    });
  }

  const { showView } = await loadScreen(() => import("../view/show-view.js"));
  const warnings = { to: (_: Warning) => {} };
  const planner = await openPlanner(command, {
    socketFor: freeSocket,
    onWarning: (warning) => warnings.to(warning),
  });
  const task =
    open && (await planner.workbench.refresh(await planner.taskId(open === true ? undefined : open)));
  const listener = await listen(planner.server, planner.socket ?? "");
  try {
    await showView(planner, { task: task || undefined, objective: words.join(" "), warnings });
  } finally {
    await listener.close();
  }
}

/** The repository's own, unless another planner is live on it. */
async function freeSocket(root: string): Promise<string> {
  const usual = chooseSocketPath(root, process.env);
  const other = await connect(usual).catch(() => undefined);
  other?.close();
  return other ? chooseSocketPath(`${root}\n${process.pid}`, process.env) : usual;
}
