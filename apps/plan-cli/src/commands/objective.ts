import { GromitError } from "@gromit/errors";
import { jsonOption, refuseMistyped } from "@gromit/terminal";
import type { Command } from "commander";
import { planUnattended } from "./unattended.js";
import { openView } from "./view.js";

interface Options {
  readonly open?: string | true;
  readonly yes?: boolean;
  readonly json?: boolean;
}

export function addObjectiveCommand(program: Command): void {
  program
    .argument("[objective...]", "what the change is to achieve; with --open, a follow-up")
    .option("--open [task]", "open a saved plan; defaults to the newest")
    .option("-y, --yes", "ask nothing: draft a plan to the end without the view, or run verify's commands")
    .addOption(jsonOption())
    .action(plan);
}

async function plan(words: string[], { open, yes, json }: Options, command: Command): Promise<void> {
  refuseMistyped(command, words);
  const [first = "", second] = words;
  // A lone word is far more likely a mistyped command, and planning it would cost money.
  if (first && second === undefined && /^[a-z-]+$/.test(first))
    command.error(`error: unknown command '${first}'. An objective needs more than one word.`);

  const text = words.join(" ").trim();
  if (yes) return planUnattended(command, { text, open, json });
  if (json || !process.stdin.isTTY || !process.stdout.isTTY) {
    const problem = json ? "prints no JSON" : "needs a terminal";
    throw new GromitError("INVALID_ARGUMENT", `The planner's view ${problem}.`, {
      remedy: "In a script, add --yes, which drafts the whole plan and changes no file.",
    });
  }
  return openView(command, { text, open });
}
