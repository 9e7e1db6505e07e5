// A command is a line that holds its name and nothing else, so no sentence is one.
import { apply, startCommit, verify } from "./delivering.js";
import { choose, develop, openSaved, reject, reopen, revive, togglePath } from "./planning.js";
import { dismiss, drop, include, startAdding } from "./revising.js";
import type { View, Work } from "./state.js";

interface ViewCommand {
  readonly name: string;
  readonly help: string;
  readonly run: (view: View) => void;
}

const NAME_WIDTH = 10;

/** Makes a command that waits its turn, and can be cancelled. */
function runAsStep(step: (view: View, work: Work) => Promise<string | undefined>): ViewCommand["run"] {
  return (view) => void view.run((work) => step(view, work));
}

const COMMANDS: readonly ViewCommand[] = [
  { name: "/develop", help: "develop, until you are needed", run: runAsStep(develop) },
  { name: "/verify", help: "verify on a scratch copy", run: runAsStep(verify) },
  { name: "/apply", help: "apply, all or none", run: runAsStep(apply) },
  { name: "/commit", help: "commit what was applied", run: startCommit },
  { name: "/add", help: "add a file to the plan", run: startAdding },
  { name: "/drop", help: "drop the node, and keep the rest", run: runAsStep(drop) },
  { name: "/include", help: "draft the files with open uses", run: runAsStep(include) },
  { name: "/dismiss", help: "dismiss an open request or use", run: runAsStep(dismiss) },
  {
    name: "/lock",
    help: "lock or unlock the path",
    run: runAsStep((view) => togglePath(view, "lockedPaths")),
  },
  {
    name: "/allow",
    help: "put the path on the allow-list",
    run: runAsStep((view) => togglePath(view, "allowedPaths")),
  },
  { name: "/reopen", help: "reopen the node", run: runAsStep(reopen) },
  { name: "/reject", help: "reject an approach", run: runAsStep(reject) },
  { name: "/revive", help: "revive a rejected approach", run: runAsStep(revive) },
  { name: "/open", help: "open a saved plan", run: runAsStep(openSaved) },
  { name: "/new", help: "start a new plan", run: runAsStep(async (view) => void view.open(undefined)) },
  { name: "/help", help: "list the keys and commands", run: showHelp },
  { name: "/quit", help: "quit", run: (view) => view.quit() },
];

const KEYS = [
  { name: "↑ ↓ ← →", help: "move, and expand a node" },
  { name: "PgUp PgDn", help: "scroll this pane" },
  { name: "Esc", help: "cancel" },
  { name: "/1 /2 …", help: "choose an approach" },
];

export function describeViewCommand({ name, help }: Pick<ViewCommand, "name" | "help">): string {
  return name.padEnd(NAME_WIDTH) + help;
}

function showHelp(view: View): void {
  const listed = [...KEYS, ...COMMANDS.filter(({ name }) => name !== "/help")];
  view.changed({ note: { title: "Help", text: listed.map(describeViewCommand).join("\n") }, scroll: 0 });
}

/** The commands that the line could become. */
export function suggestCommands(text: string): readonly ViewCommand[] {
  return text === "" ? [] : COMMANDS.filter(({ name }) => name.startsWith(text));
}

/** What the line does, or undefined if it is a message. */
export function findCommand(text: string): ViewCommand["run"] | undefined {
  if (text === "?") return showHelp;
  if (/^\/\d$/.test(text)) return runAsStep((view, work) => choose(view, Number(text.slice(1)), work));
  const command = COMMANDS.find(({ name }) => name === text);
  if (command) return command.run;
  // A mistyped command mustn't be sent to a model.
  const isOneWord = /^\/[a-z]*$/i.test(text);
  return isOneWord
    ? (view) => view.changed({ notice: `There is no ${text}. /help lists the commands.` })
    : undefined;
}
