import { GromitError, type Warn } from "@gromit/errors";
import type { Cell } from "@gromit/projectcell/contract";
import type { Redact } from "../book/redact-rules.js";
import type { CommandStore, CommandText, DeclaredCommand } from "../contract.js";
import { createSharedEntryError, describeStillShared } from "../team/shared-entries.js";
import { addCommand, COMMAND_LIMITS, createCommand, findCommand, replaces } from "./declare-command.js";

/** Where one project's commands are declared. */
export interface Declarations {
  readonly store: CommandStore;
  readonly cell: Cell;
  /** The team file's, in its order. */
  readonly shared: readonly DeclaredCommand[];
  readonly warn: Warn;
  readonly redact: Redact;
  /** Rejects if the cell can't be written. */
  assertWritable(): Promise<void>;
}

export async function declareCommand(
  { store, cell, shared, redact, assertWritable }: Declarations,
  text: CommandText,
): Promise<DeclaredCommand> {
  const typed = createCommand(text, "declared");
  // Redacted, it wouldn't run, and would still outrank one that does.
  if (typed.kind !== "hidden" && redact(typed.run) !== typed.run) {
    throw new GromitError("INVALID_ARGUMENT", `The command seems to hold a secret: ${redact(typed.run)}`, {
      remedy: "Have it read a variable, or put it in a script.",
    });
  }
  const safe = createCommand({ ...typed, run: redact(typed.run) }, "declared");
  const team = shared.reduce(addCommand, []);
  const overrules = team.filter((each) => each.id !== safe.id && replaces(safe, each)).map(({ id }) => id);
  const command = { ...safe, ...(overrules.length > 0 && { overrules }) };

  await assertWritable();
  await store.update(cell, (old) => {
    const updated = addCommand(old, command);
    if (updated.length <= COMMAND_LIMITS.commands) return updated;
    throw new GromitError(
      "LIMIT_REACHED",
      `A project declares ${COMMAND_LIMITS.commands} commands at most.`,
      {
        remedy: "Make room with `gromit command unset`.",
      },
    );
  });
  return command;
}

export async function withdrawCommand(
  { store, cell, shared, warn, assertWritable }: Declarations,
  id: string,
): Promise<DeclaredCommand> {
  const own = await store.load(cell);
  const team = shared.reduce(addCommand, []);
  const command = findCommand([...own, ...team], id);
  if (!own.includes(command))
    throw createSharedEntryError(command.id, "`gromit command set` and `hide` overrule it in this clone.");
  await assertWritable();
  await store.update(cell, (old) => old.filter((each) => each.id !== command.id));
  if (team.some((each) => each.id === command.id)) warn(describeStillShared(command.id));
  return command;
}
