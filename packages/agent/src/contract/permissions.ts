import type { Finished } from "@gromit/process/contract";

export type PermissionMode = "default" | "accept_edits" | "auto" | "plan" | "deny" | "bypass";

export interface PermissionSettings {
  readonly mode?: PermissionMode;
  /** Such as `bash(npm test *)`, `edit(src/**)`, `read` or `mcp__plan__*`. */
  readonly allow?: readonly string[];
  readonly deny?: readonly string[];
}

/** What a tool call would do. A call with none of the three is judged by its tool's name alone. */
export interface Access {
  readonly tool: string;
  /** A file or folder. */
  readonly reads?: string;
  /** It shows every file below that folder, hidden or not. */
  readonly isRecursive?: boolean;
  readonly writes?: string;
  readonly command?: string;
  /** The call has arguments that we can't judge. */
  readonly isOpaque?: boolean;
}

export interface Ruling {
  readonly decision: "allow" | "ask" | "deny";
  /** Why it isn't allowed, in words for the model. */
  readonly reason?: string;
  /** It is a read-only command, and all that it can show is known and allowed. */
  readonly isOutputSafe?: boolean;
}

/** Runs a shell command that lists names, as the one being judged would be run. Undefined if its output isn't whole. */
export type RunProbe = (command: string) => Promise<Finished | undefined>;

export interface Permissions {
  mode: PermissionMode;
  /** It runs nothing, so it can't allow a command such as `git diff`, whose files only git can tell. */
  judge(access: Access): Ruling;
  /** The same, after asking git and ripgrep which files a command would show. */
  examine(access: Access, run: RunProbe): Promise<Ruling>;
  /** Why a deny rule or a protected path stands against it, whatever the mode. */
  findDenial(access: Access, run: RunProbe): Promise<string | undefined>;
  /** What a command's words say that it does. */
  classify(command: string): "read_only" | "changes_files" | "unknown";
  /** Whether a file is protected, or denied to every reader. */
  hides(path: string): boolean;
  /** Whether a rule denies a file to every reader. */
  denies(path: string): boolean;
  /** A command's output without the lines that quote a hidden file which it names. */
  withholdHiddenText(output: string, command: string): string;
  /** Allows, until the agent closes, this very command, this tool, or such reads or edits in the project. */
  grant(access: Access): void;
}

/** A file's whole text around an edit, redacted. A new file has no `before`. */
export interface EditedText {
  readonly path: string;
  readonly before?: string;
  readonly after: string;
}

export interface Question extends Access {
  /** Of the call, as in its events. */
  readonly id?: string;
  /** What an edit would change, redacted. */
  readonly diff?: string;
  readonly edited?: EditedText;
  readonly input?: unknown;
  /** The number of the sub-agent that asks. */
  readonly agent?: number;
}

/** "no" ends the turn. A reason is a no too, but the model goes on from it. */
export type Answer = "yes" | "always" | "no" | { readonly reason: string };

export interface SandboxSettings {
  readonly enabled?: boolean;
  readonly network?: boolean;
  /** Folders outside the project that commands may write to. */
  readonly writable?: readonly string[];
}
