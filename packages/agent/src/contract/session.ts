import type { Message, Usage } from "@gromit/models/contract";

export type SessionMessage = Message & {
  /** What the user saw of it: a prompt as it was typed, or an edit's diff. The model doesn't get this. */
  readonly shown?: string;
};

export interface FileVersion {
  /** Names its content among the session's copies, if one was kept. */
  readonly hash: string;
  /** As `lstat` gives it. */
  readonly mode: number;
}

/** One step of one file. Null is no file. */
export interface RecordedChange {
  readonly path: string;
  readonly before: FileVersion | null;
  readonly after: FileVersion | null;
  /** When it began, in milliseconds. */
  readonly at?: number;
  /** A proof of this file has passed since. */
  readonly proven?: boolean;
}

/** What the agent changed for one prompt, oldest first. */
export interface Checkpoint {
  readonly prompt: string;
  readonly changes: readonly RecordedChange[];
  /** Some of the changes were a command's. */
  readonly ran_commands?: boolean;
  /** It has been undone, and holds only what had to be kept. */
  readonly undone?: boolean;
}

export interface Undone {
  readonly prompt: string;
  readonly restored: readonly string[];
  /** The files that were left as they are, each with the end of a sentence that says why. */
  readonly kept: readonly { readonly path: string; readonly reason: string }[];
  /** A folder with the files as they were just before, since a command may have moved the user's own work into them. */
  readonly backup?: string;
}

/** The exact content of files, by `FileVersion.hash`. */
export interface FileCopies {
  /** Undefined if there is none, or it is damaged. */
  get(hash: string): Promise<Uint8Array | undefined>;
  put(hash: string, bytes: Uint8Array): Promise<void>;
  /** Writes files under their own names, for a person to find, and resolves to their folder. */
  backUp?(files: readonly { readonly path: string; readonly hash: string }[]): Promise<string | undefined>;
}

/** All that it takes to go on with a conversation. */
export interface Session {
  readonly id: string;
  readonly title: string;
  readonly updated_at: string;
  /** How often it has been saved. */
  readonly revision: number;
  /** The last thing that the user asked for. */
  readonly task: string;
  readonly messages: readonly SessionMessage[];
  /** The hash of each file as the model last saw it, whether it saw all of that, and the lines that it saw. */
  readonly files: readonly {
    readonly path: string;
    readonly hash: string;
    readonly whole?: boolean;
    readonly ranges?: readonly (readonly [start: number, end: number])[];
  }[];
  /** The hash of each rule that the model has been given. */
  readonly rules?: readonly string[];
  /** Files that were changed since the proof last passed. */
  readonly unproven: readonly string[];
  /** The proof failed, and the agent has changed nothing since. */
  readonly proof_failed?: boolean;
  /** Oldest first. */
  readonly checkpoints?: readonly Checkpoint[];
  /** Names the folder of its copies of files. It stays when the session goes on under a new id. */
  readonly copies?: string;
  /** As the last `context` event gave it. */
  readonly context?: { readonly tokens: number; readonly size: number };
  readonly usage: Usage;
}

export interface SessionStore {
  /** Newest first. */
  list(): Promise<readonly Session[]>;
  /** By the start of its id. With none, the newest. */
  get(id?: string): Promise<Session>;
  /** Gives it as it was saved. If another agent has gone on with it meanwhile, that is under a new id. */
  save(session: Session): Promise<Session>;
  /** By `Session.copies`. Without this, copies last only until the agent closes. */
  openCopies?(name: string): FileCopies;
}
