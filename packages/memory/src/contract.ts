import type { Level, Packet } from "@gromit/contextpkt/contract";
import type { Cell } from "@gromit/projectcell/contract";
import type { CommandBook } from "./contract/commands.js";
import type { FactBook } from "./contract/facts.js";
import type { InferencePreview, Inspection, InspectOptions } from "./contract/inspection.js";
import type { Note, Recalled, RecallOptions, Remembered, RememberOptions } from "./contract/notes.js";
import type { Abortable } from "./contract/options.js";
import type { Status } from "./contract/projects.js";
import type {
  ContextOptions,
  DraftCheck,
  DraftedFile,
  FileSummary,
  FindOptions,
  Found,
  Impact,
  ImpactOptions,
  Proof,
  Refs,
  RefsOptions,
  SymbolSummary,
  WorkCheck,
  WorkCheckOptions,
} from "./contract/queries.js";
import type { DoctrineBook } from "./contract/rules.js";

export type {
  BrokenLine,
  Callee,
  CodeLine,
  Link,
  LocatedDefinition,
  Reached,
  ShownDefinition,
  Use,
  UsedDefinition,
} from "@gromit/fact/contract";
export type * from "./contract/commands.js";
export type * from "./contract/extractors.js";
export type * from "./contract/facts.js";
export type * from "./contract/inspection.js";
export type * from "./contract/notes.js";
export type * from "./contract/options.js";
export type * from "./contract/projects.js";
export type * from "./contract/queries.js";
export type * from "./contract/rules.js";
export type { Level, Packet };

/** One project's memory. Each query first refreshes what changed in the work tree. Calls may overlap. */
export interface Memory {
  readonly project: string;
  /** The work tree that it answers for. */
  readonly root: string;
  /** For a tool that keeps data of its own beside the project's. */
  readonly cell: Cell;
  readonly doctrine: DoctrineBook;
  readonly facts: FactBook;
  readonly commands: CommandBook;

  /**
   * Rejects with PROJECT_NOT_FOUND or REPO_MOVED if `cell` is no longer this repository's, as after a detach.
   * Every query checks this. A tool that keeps data in the cell should, too.
   */
  assertAttached(): Promise<void>;
  /** The packet for a task given in words. */
  brief(task: string, options?: Omit<ContextOptions, "spec" | "task">): Promise<Packet>;
  /** The packet for work under way: uncommitted changes, and with a `base`, all since the branch left it. */
  briefChanged(
    options?: Pick<ContextOptions, "budget" | "seen" | "without" | "countTokens" | "signal"> & {
      readonly base?: string;
    },
  ): Promise<Packet>;
  context(level: Level, options?: ContextOptions): Promise<Packet>;
  find(task: string, options?: FindOptions): Promise<Found>;
  /**
   * A file's summary. For a definition it is a `SymbolSummary`: its source, and what it calls.
   * A target is `name`, `Owner.name`, `path:name`, or the `path:line` of a definition.
   */
  show<Shown extends FileSummary | SymbolSummary = FileSummary>(
    target: string,
    options?: Abortable,
  ): Promise<Shown>;
  /** Who uses a target. Rejects with SYMBOL_NOT_FOUND, and near names, if nothing defines it. */
  refs(target: string, options?: RefsOptions): Promise<Refs>;
  /** What a change to a target or a file reaches, and the tests that would notice. */
  impact(target: string, options?: ImpactOptions): Promise<Impact>;
  /**
   * What proves a change to these files, which are given from the root and need not exist. A command stays narrow
   * where its tests may skip themselves, so check its output with `ranNoTests` of `@gromit/fact`.
   */
  proof(files: readonly string[], options?: Abortable): Promise<Proof>;
  /** What the work under way may still lack. */
  checkWork(options?: WorkCheckOptions): Promise<WorkCheck>;
  /** The lines that would break if these files were written: leftovers, and uses of a changed signature. */
  checkDraft(files: readonly DraftedFile[], options?: Abortable): Promise<DraftCheck>;
  /** Keeps a note, with its secrets redacted. A citation must be of lines that this repository has. */
  remember(note: string, options?: RememberOptions): Promise<Remembered>;
  /** The notes that have any of some words, or that cite a file. With no words, the newest. */
  recall(words?: string, options?: RecallOptions): Promise<Recalled>;
  /**
   * Deletes a note, and resolves to what it was. An id may be shortened.
   * With `keepReviewed`, which is for an agent, it rejects if a person has accepted or rejected the note.
   */
  forget(id: string, options?: { readonly keepReviewed?: boolean }): Promise<Note>;
  /** The rules, commands and accepted notes that `.gromit/memory.yaml` lacks, as YAML to append to it. */
  share(): Promise<string>;
  /** Tracked and untracked, without the ignored ones. */
  files(options?: Abortable): Promise<readonly string[]>;
  /** The same files, each with a hash that changes when its content does. One that isn't read as text has null. */
  hashes(options?: Abortable): Promise<ReadonlyMap<string, string | null>>;
  /** By the counter that its packets' budgets use. */
  countTokens(text: string): Promise<number>;
  /** Also stores the full guide in the cell. */
  guide(options?: Abortable & { readonly short?: boolean }): Promise<string>;
  /** Writes one self-contained HTML page, into the cell or to a path outside the repository. */
  report(options?: Abortable & { readonly output?: string }): Promise<{ readonly path: string }>;
  inspect(options?: InspectOptions): Promise<Inspection>;
  /** What `inspect` would send to the inferrer's model. Nothing is sent. */
  previewInference(options?: Pick<InspectOptions, "force" | "signal">): Promise<InferencePreview>;
  /** Reports without refreshing. */
  status(options?: Abortable): Promise<Status>;
  /** Waits for calls under way. Later ones reject. */
  close(): Promise<void>;
}
