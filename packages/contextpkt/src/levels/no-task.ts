import { listCheckKinds } from "@gromit/text/internal/prompt";
import type { Candidate } from "../budget/candidate.js";
import type { CompileOptions, ProjectView } from "../contract.js";
import { commandItem } from "../sections/knowledge.js";

const NO_TASK =
  "None is shown, since this doesn't read as a task for the code. If it is one, name a file, a symbol or a feature.";

/** For chat and errands: it says why there is no code, and gives the command of any check that was asked for. */
export function selectForNoTask(view: ProjectView, { task = "" }: CompileOptions): Candidate[] {
  const kinds = listCheckKinds(task);
  const commands = view.validation.commands.filter(({ primary, kind }) => primary && kinds.includes(kind));
  return [
    { name: "code", tier: "core", required: true, items: [{ label: "no task", text: NO_TASK }] },
    { name: "validation", tier: "extra", items: commands.map((command) => commandItem(view, command)) },
  ];
}
