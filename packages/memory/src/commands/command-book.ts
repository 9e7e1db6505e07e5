import {
  addCommand,
  COMMAND_LIMITS,
  type CommandText,
  createCommand,
  type DeclaredCommand,
  findCommand,
  findUnmatchedGlobs,
  replaces,
} from "@gromit/doctrine/internal";
import { GromitError, isGromitError } from "@gromit/errors";
import type { CommandKind, CommandRun } from "@gromit/fact";
import type { CommandPlace, ListedCommand } from "../contract.js";
import { commands, declaredCommands } from "../derive/commands.js";
import type { Session } from "../derive/context.js";
import { observedCommands } from "../derive/knowledge.js";
import { redactCommand } from "../doctrine/redact.js";
import { resolveTypedScope } from "../doctrine/typed-scope.js";
import type { PathResolver } from "../queries/paths.js";
import { getTeamFile } from "../team/session-team-file.js";
import { createSharedEntryError, describeStillShared } from "../team/shared-entries.js";
import type { Worktree } from "../worktree/worktree.js";
import { findNamedCommands } from "./hidden-commands.js";

/** A narrowed command may name many tests. */
const MAX_RECORDED_LENGTH = 10_000;

export async function list({ run }: Session): Promise<ListedCommand[]> {
  const declared = await run.get(declaredCommands);
  const { withheld } = declared.length > 0 ? await run.get(commands) : { withheld: undefined };
  return declared.map((command) => ({
    ...command,
    ...(withheld?.[command.id] && { withheld: withheld[command.id] }),
  }));
}

export async function set(
  session: Session,
  {
    kind,
    run,
    cwd,
    scope = [],
    paths,
  }: CommandPlace & { kind: CommandKind; run: string; paths: PathResolver },
): Promise<DeclaredCommand> {
  const { snapshot, worktree } = session;
  const command = await declare(session, {
    kind,
    run,
    cwd: cwd === undefined ? "." : paths.folder(cwd.replaceAll("\\", "/"), snapshot),
    scope: [scope].flat().map((glob) => resolveTypedScope(glob, paths)),
  });
  for (const glob of findUnmatchedGlobs(command.scope, { files: snapshot.paths })) {
    const message = `No file matches the scope "${glob}" of ${command.id}. Scopes start from the repository's root.`;
    worktree.parts.warn({ code: "SCOPE_UNMATCHED", message });
  }
  return command;
}

export async function hide(session: Session, typed: string): Promise<DeclaredCommand> {
  const { commands: observed } = await session.run.get(observedCommands);
  const { commands: offered } = await session.run.get(commands);
  const named = findNamedCommands(typed.trim(), [...offered, ...observed]);
  // A declared command is hidden by its whole text, and not by a narrowed form.
  const run = named.find(({ category }) => category === "declared")?.run ?? typed;
  const command = await declare(session, { kind: "hidden", run });
  // Not an error, since another branch may have it.
  if (named.length === 0) {
    const message = `No known command is "${command.run}". \`gromit facts list --kind command\` lists them.`;
    session.worktree.parts.warn({ code: "COMMAND_UNMATCHED", message });
  }
  return command;
}

export async function unset(session: Session, id: string): Promise<DeclaredCommand> {
  const { parts, cell, assertWritable } = session.worktree;
  const own = await parts.commands.load(cell);
  const team = (await getTeamFile(session)).commands.reduce(addCommand, []);
  const command = findCommand([...own, ...team], id);
  if (!own.includes(command))
    throw createSharedEntryError(command.id, "`gromit command set` and `hide` overrule it in this clone.");
  await assertWritable();
  await parts.commands.update(cell, (old) => old.filter((each) => each.id !== command.id));
  if (team.some((each) => each.id === command.id)) parts.warn(describeStillShared(command.id));
  return command;
}

export async function recordRun(
  { parts, cell, repo, assertWritable }: Worktree,
  seen: Omit<CommandRun, "git_sha">,
) {
  const { run, cwd, outcome, by } = seen;
  if (run.length > MAX_RECORDED_LENGTH) return;
  try {
    await assertWritable();
    await parts.commands.recordRun(cell, {
      run: redactCommand(run),
      cwd,
      outcome,
      by,
      git_sha: await repo.head(),
    });
  } catch (error) {
    // The work that ran the command matters more than this record of it.
    if (!isGromitError(error, "WORKSPACE_UNWRITABLE", "VERSION_TOO_NEW", "FILE_UNREADABLE")) throw error;
    parts.warn({ code: "WORKSPACE_UNWRITABLE", message: error.message });
  }
}

async function declare(session: Session, text: CommandText): Promise<DeclaredCommand> {
  const { parts, cell, assertWritable } = session.worktree;
  const typed = createCommand(text, "declared");
  // Redacted, it wouldn't run, and would still outrank one that does.
  if (typed.kind !== "hidden" && redactCommand(typed.run) !== typed.run) {
    throw new GromitError(
      "INVALID_ARGUMENT",
      `The command seems to hold a secret: ${redactCommand(typed.run)}`,
      {
        remedy: "Have it read a variable, or put it in a script.",
      },
    );
  }
  const safe = createCommand({ ...typed, run: redactCommand(typed.run) }, "declared");
  const team = (await getTeamFile(session)).commands.reduce(addCommand, []);
  const overrules = team.filter((each) => each.id !== safe.id && replaces(safe, each)).map(({ id }) => id);
  const command = { ...safe, ...(overrules.length > 0 && { overrules }) };

  await assertWritable();
  await parts.commands.update(cell, (old) => {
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
