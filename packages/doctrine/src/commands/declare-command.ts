import { posix } from "node:path";
import { GromitError } from "@gromit/errors";
import { normalizeRun, shortHash } from "@gromit/fact/internal/plain";
import { isWithin, listSome, printableLine } from "@gromit/text/internal";
import type { CommandText, DeclaredCommand } from "../contract.js";
import { assertScope } from "../scope.js";

export const COMMAND_LIMITS = { commands: 200, runLength: 1000 };

/** Throws INVALID_ARGUMENT unless the text can be a command. */
export function createCommand(
  { kind, cwd = ".", scope = [], ...text }: CommandText,
  source: string,
): DeclaredCommand {
  const refuse = (message: string, remedy: string) =>
    new GromitError("INVALID_ARGUMENT", message, { remedy });
  const run = text.run.trim();
  if (run === "" || run.length > COMMAND_LIMITS.runLength)
    throw refuse(
      `A command needs from 1 to ${COMMAND_LIMITS.runLength} characters.`,
      "Put a longer one in a script.",
    );
  // Whoever is asked whether it may run must see all of it.
  if (printableLine(run) !== run)
    throw refuse("A command must be one line, with no control characters.", "Join its steps with &&.");
  const folder = posix.join(cwd.trim().replaceAll("\\", "/"), ".").replace(/(?<=.)\/$/, "");
  if (/^(?:[/~]|[a-z]:)/i.test(folder) || isWithin(folder, ".."))
    throw refuse(`The folder ${cwd} is outside the repository.`, "Give one from the repository's root.");
  assertScope(scope);

  const said = { kind, run, cwd: folder, scope: [...new Set(scope.map((glob) => glob.trim()))] };
  return { id: `c-${shortHash({ ...said, scope: said.scope.toSorted() }).slice(0, 6)}`, ...said, source };
}

/** Equal for commands of which only one can hold: those of one kind for the same files. */
function getSlot({ kind, run, cwd, scope }: DeclaredCommand): string {
  return JSON.stringify(kind === "hidden" ? [kind, normalizeRun(run)] : [kind, cwd, scope.toSorted()]);
}

/** Whether a later declaration takes the place of an earlier one. Hiding a command and declaring it undo each other. */
export function replaces(later: DeclaredCommand, earlier: DeclaredCommand): boolean {
  const isOneHidden = (later.kind === "hidden") !== (earlier.kind === "hidden");
  return isOneHidden
    ? normalizeRun(later.run) === normalizeRun(earlier.run)
    : getSlot(later) === getSlot(earlier);
}

export function addCommand(
  commands: readonly DeclaredCommand[],
  command: DeclaredCommand,
): DeclaredCommand[] {
  return [...commands.filter((each) => !replaces(command, each)), command];
}

export function findCommand(commands: readonly DeclaredCommand[], id: string): DeclaredCommand {
  const command = commands.find((each) => each.id === id.trim().toLowerCase());
  if (command) return command;
  const known = commands.map((each) => each.id);
  throw new GromitError("COMMAND_NOT_FOUND", `There is no declared command "${id}".`, {
    remedy: known.length > 0 ? `Use one of ${listSome(known, 10)}.` : "This project declares none.",
  });
}
