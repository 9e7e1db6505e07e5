import {
  type Declarations,
  type DeclaredCommand,
  declareCommand,
  findUnmatchedGlobs,
  withdrawCommand,
} from "@gromit/doctrine/internal";
import { isGromitError } from "@gromit/errors";
import type { CommandKind, CommandRun } from "@gromit/fact";
import { findNamedCommands } from "@gromit/proof/internal";
import type { CommandPlace, ListedCommand } from "../contract.js";
import { commands, declaredCommands } from "../derive/commands.js";
import type { Session } from "../derive/context.js";
import { observedCommands } from "../derive/knowledge.js";
import { redactCommand } from "../doctrine/redact.js";
import { resolveTypedScope } from "../doctrine/typed-scope.js";
import type { PathResolver } from "../queries/paths.js";
import { getTeamFile } from "../team/session-team-file.js";
import type { Worktree } from "../worktree/worktree.js";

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
  const command = await declareCommand(await wireDeclarations(session), {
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
  const command = await declareCommand(await wireDeclarations(session), { kind: "hidden", run });
  // Not an error, since another branch may have it.
  if (named.length === 0) {
    const message = `No known command is "${command.run}". \`gromit facts list --kind command\` lists them.`;
    session.worktree.parts.warn({ code: "COMMAND_UNMATCHED", message });
  }
  return command;
}

export async function unset(session: Session, id: string): Promise<DeclaredCommand> {
  return withdrawCommand(await wireDeclarations(session), id);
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

async function wireDeclarations(session: Session): Promise<Declarations> {
  const { parts, cell, assertWritable } = session.worktree;
  const { commands: shared } = await getTeamFile(session);
  return { store: parts.commands, cell, shared, warn: parts.warn, redact: redactCommand, assertWritable };
}
