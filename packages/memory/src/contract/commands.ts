import type { DeclaredCommand } from "@gromit/doctrine/contract";
import type { CommandKind, CommandRun } from "@gromit/fact/contract";

export type { CommandKind, DeclaredCommand };

export interface ListedCommand extends DeclaredCommand {
  /** Why it isn't offered, if it isn't. */
  readonly withheld?: string;
}

export interface CommandPlace {
  /** The folder to run it in. Defaults to the repository's root. */
  readonly cwd?: string;
  /** Folders or globs of the only files that it is for, as in a rule. */
  readonly scope?: string | readonly string[];
}

/** The commands that a person declares. They outrank those that are observed. */
export interface CommandBook {
  /** The team file's, and then this project's own. */
  list(): Promise<readonly ListedCommand[]>;
  /** Takes the place of any of that kind with the same folder and scope. One that holds a secret is refused. */
  set(kind: CommandKind, run: string, place?: CommandPlace): Promise<DeclaredCommand>;
  /** Keeps a command from being offered, whole or narrowed. */
  hide(run: string): Promise<DeclaredCommand>;
  /** Undoes a `set` or a `hide`. */
  unset(id: string): Promise<DeclaredCommand>;
  /** For a tool that has run a command: packets then say so, with the commit. If it can't be kept, that is a warning. */
  recordRun(run: Omit<CommandRun, "git_sha">): Promise<void>;
}
