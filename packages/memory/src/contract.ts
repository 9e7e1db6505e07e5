import type { ArtifactStore } from "@gromit/artifact/contract";
import type { CompileOptions, Level, Packet } from "@gromit/contextpkt/contract";
import type { Discovery, RuleProblem, RuleReader } from "@gromit/conventions/contract";
import type { DoctrineStore, Merge, Rule, RulesFormat, RuleText } from "@gromit/doctrine/contract";
import type { Warn, Warning } from "@gromit/errors/contract";
import type { Extractor } from "@gromit/extract/contract";
import type { Category, CommandKind, Definition, Evidence, Fact } from "@gromit/fact/contract";
import type { Renderer } from "@gromit/guide/contract";
import type { Inferrer, Request, TokenUse } from "@gromit/infer/contract";
import type { Outliner } from "@gromit/outline/contract";
import type { Cell, CellStore } from "@gromit/projectcell/contract";
import type { CountTokens } from "@gromit/text/contract";
import type { Environment } from "@gromit/workspace/contract";

export type { Level, Packet };

export interface Progress {
  /** Files analysed so far, of those that the index lacked. */
  readonly done: number;
  readonly total: number;
}

/** Where memory is kept, and any part of it to be replaced. */
export interface WorkspaceOptions {
  /** The workspace, in place of `$GROMIT_HOME`. */
  readonly home?: string;
  /** Defaults to this process's. */
  readonly env?: Environment;
  readonly onWarning?: Warn;
  readonly onProgress?: (progress: Progress) => void;

  readonly cells?: CellStore;
  readonly artifacts?: ArtifactStore;
  readonly doctrine?: DoctrineStore;
  /** In place of the built-in ones, which `@gromit/extract` exports. */
  readonly extractors?: readonly Extractor[];
  /** Runs on the calling thread only. */
  readonly outliner?: Outliner;
  /** Asked by `inspect` alone. Without one there are no inferred facts. */
  readonly inferrer?: Inferrer;
  readonly conventions?: RuleReader;
  /** Whether the user's own rule files count, beside the project's. Defaults to their settings. */
  readonly globalRules?: boolean;
  readonly renderer?: Renderer;
  readonly countTokens?: CountTokens;
}

export interface MemoryOptions extends WorkspaceOptions {
  /** Any path in a git work tree, which is attached on first use. Other relative paths start here. Defaults to ".". */
  readonly repo?: string;
  /** The name of an attached project, in place of the one around `repo`. */
  readonly project?: string;
}

export interface Abortable {
  readonly signal?: AbortSignal;
}

export interface InspectOptions extends Abortable {
  /** Derive everything again, trusting no cache. */
  readonly force?: boolean;
  /** False leaves out the inferrer. */
  readonly infer?: boolean;
  /** Called before each module is asked about. */
  readonly onQuestion?: (progress: InferenceProgress) => void;
}

export interface InferenceProgress {
  readonly module: string;
  /** Modules asked about so far, of those that need it. */
  readonly done: number;
  readonly total: number;
  /** So far. */
  readonly tokens: TokenUse;
}

/** What one pass of an inferrer did. */
export interface InferenceSummary {
  readonly inferrer: string;
  /** False if a warning says that some or all of it failed. */
  readonly complete: boolean;
  readonly modules: { readonly answered: number; readonly unchanged: number; readonly unanswered: number };
  /** `dropped` ones failed a check. `repeated` ones reworded a fact that the user has decided on. */
  readonly facts: { readonly stored: number; readonly dropped: number; readonly repeated: number };
  /** As the provider counts them. */
  readonly tokens: TokenUse;
}

export interface InferencePreview {
  readonly inferrer: string;
  /** Sizes cover all three parts, and tokens are by memory's own counter. */
  readonly requests: readonly (Request & {
    readonly module: string;
    readonly bytes: number;
    readonly tokens: number;
  })[];
  /** Modules that need no request. */
  readonly unchanged: readonly string[];
}

export interface Inspection {
  readonly project: string;
  readonly git_sha: string | null;
  /** False when everything was already up to date. */
  readonly changed: boolean;
  readonly files: number;
  /** Observed, then the inferred ones that stand. */
  readonly facts: readonly Fact[];
  /** All that stand, not only new ones. */
  readonly warnings: readonly Warning[];
  /** If an inferrer ran. */
  readonly inference?: InferenceSummary;
}

export interface Inspector {
  /** Extracts, then infers. A failing extractor or inferrer is a warning. */
  inspect(cell: Cell, options?: InspectOptions): Promise<Inspection>;
}

export interface Project {
  readonly name: string;
  readonly repo_path: string;
  readonly created_at: string;
  /** Its repository is no longer at `repo_path`. */
  readonly missing: boolean;
}

export interface Status extends Project {
  readonly cell_path: string;
  readonly git_sha: string | null;
  /** Null before the first inspection. */
  readonly inspected_at: string | null;
  /** Whether what is stored matches the work tree. If not, the next query refreshes it. */
  readonly fresh: boolean;
  readonly files: number;
  /** Those that stand. */
  readonly facts: Readonly<Record<Category, number>>;
  /** Inferred facts whose cited lines have changed. */
  readonly stale_facts: readonly { readonly id: string; readonly content: string; readonly reason: string }[];
  /** Rules with a scope, or a path in their text, that isn't there. */
  readonly stale_doctrine: readonly {
    readonly id: string;
    readonly summary: string;
    readonly missing: readonly string[];
  }[];
}

/** Only `current` and `accepted` facts reach guides and packets. Declared and observed ones are always current. */
export type FactStatus = "current" | "accepted" | "stale" | "overridden" | "rejected";

/** A declared rule is listed as a fact of the kind `rule`. */
export interface ListedFact extends Fact {
  readonly status: FactStatus;
  /** Why it doesn't stand. */
  readonly reason?: string;
  /** The id of the rule or the observed fact that beat it. */
  readonly overridden_by?: string;
}

export interface FactFilter {
  readonly category?: Category;
  readonly kind?: string;
  /** A file or folder that it cites, or that a rule applies to. */
  readonly path?: string;
  /** Defaults to all but `rejected`. */
  readonly status?: FactStatus;
}

export interface Explanation extends ListedFact {
  readonly evidence: readonly (Evidence & {
    /** The first 40 of those lines, as they are now. Null if the file is gone. */
    readonly text: string | null;
    readonly changed: boolean;
  })[];
  /** Null for a rule, which a person wrote. */
  readonly provenance: {
    /** Or the inferrer, and the version of its prompt. */
    readonly extractor: string;
    readonly extractor_version: string;
    readonly provider?: string;
    readonly model?: string;
    readonly git_sha: string | null;
    readonly input_hashes: Readonly<Record<string, string>>;
  } | null;
  /** When the user accepted or rejected it. */
  readonly decided_at?: string;
  /** The facts that it rests on, that beat it, and that it beats. */
  readonly related: readonly {
    readonly relation: "based_on" | "overridden_by" | "overrides";
    readonly id: string;
    /** Null if that fact is no longer known. */
    readonly content: string | null;
  }[];
}

/** An id may be shortened while only one fact has that start. */
export interface FactBook {
  /** Declared, then observed, then inferred. */
  list(filter?: FactFilter): Promise<readonly ListedFact[]>;
  why(id: string): Promise<Explanation>;
  /** Keeps an inferred fact through later passes, until its lines change. It stays inferred. */
  accept(id: string): Promise<ListedFact>;
  /** Withholds an inferred fact, and any rewording of it on the same lines. */
  reject(id: string): Promise<ListedFact>;
}

export type FileSymbol = Omit<Definition, "depth">;

export interface FoundFile {
  readonly path: string;
  /** How likely it is to be the file that is meant, if any is: from 0 to 1. */
  readonly score: number;
  readonly reasons: readonly string[];
  /** Its definitions whose names match, best first. */
  readonly symbols: readonly FileSymbol[];
  /** With `explain`: what spoke for it, and last, against it. */
  readonly signals?: readonly SignalShare[];
}

export interface SignalShare {
  /** Which signals there are may change in any release. */
  readonly name: string;
  /** Negative if it counted against the file. Signs aside, a file's shares add up to 1. */
  readonly share: number;
}

export interface Found {
  /** Best first. */
  readonly files: readonly FoundFile[];
  /** Even the best files have little of the task in them. */
  readonly weak: boolean;
}

export interface FindOptions extends Abortable {
  /** Defaults to 10. */
  readonly limit?: number;
  /** A folder to search in. */
  readonly within?: string;
  /** Give each signal's share of a file's rank. */
  readonly explain?: boolean;
}

export interface FileSummary {
  readonly path: string;
  readonly language: string;
  readonly lines: number;
  /** Why it isn't read, if it isn't. */
  readonly skipped?: string;
  readonly symbols: readonly FileSymbol[];
  /** Files of this repository; in Go, folders. */
  readonly imports: readonly string[];
  readonly imported_by: readonly string[];
  readonly tests: readonly string[];
}

export interface Proof {
  /** The test files that cover the change. */
  readonly tests: readonly string[];
  /** Shell commands, each with its folder from the repository's root. */
  readonly commands: readonly { readonly kind: CommandKind; readonly run: string; readonly cwd: string }[];
}

export interface ContextOptions extends Omit<CompileOptions, "spec" | "work"> {
  /** Files whose code mustn't be shown, by their paths from the root. */
  readonly exclude?: (path: string) => boolean;
  /** The path of a spec, inside the repository or not. */
  readonly spec?: string;
}

export interface DoctrineBook {
  list(): Promise<readonly Rule[]>;
  add(rule: RuleText): Promise<Rule>;
  edit(id: string, change: Partial<RuleText>): Promise<Rule>;
  remove(id: string): Promise<Rule>;
  /** Puts `rules`, as a person edited them, in the place of `basis`. Rules that others have added since are kept. */
  replace(basis: readonly Rule[], rules: unknown): Promise<readonly Rule[]>;
  /** Text that `import` reads. Defaults to YAML. */
  export(format?: RulesFormat): Promise<string>;
  /** Adds the rules in YAML or JSON text, and updates those with a known id. `replace` also removes the others. */
  import(text: string, options?: { readonly replace?: boolean; readonly name?: string }): Promise<Merge>;
}

/** One project's memory. Each query first refreshes what changed in the work tree. Calls may overlap. */
export interface Memory {
  readonly project: string;
  /** The work tree that it answers for. */
  readonly root: string;
  /** For a tool that keeps data of its own beside the project's. */
  readonly cell: Cell;
  readonly doctrine: DoctrineBook;
  readonly facts: FactBook;

  /** The packet for a task given in words. */
  brief(task: string, options?: Omit<ContextOptions, "spec" | "task">): Promise<Packet>;
  /** The packet for work under way: uncommitted changes, and with a `base`, all since the branch left it. */
  briefChanged(
    options?: Pick<ContextOptions, "budget" | "seen" | "countTokens" | "signal"> & { readonly base?: string },
  ): Promise<Packet>;
  context(level: Level, options?: ContextOptions): Promise<Packet>;
  find(task: string, options?: FindOptions): Promise<Found>;
  show(file: string, options?: Abortable): Promise<FileSummary>;
  /** What proves a change to these files, which are given from the root and need not exist. */
  proof(files: readonly string[], options?: Abortable): Promise<Proof>;
  /** Tracked and untracked, without the ignored ones. */
  files(options?: Abortable): Promise<readonly string[]>;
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

export type RulesOptions = Pick<WorkspaceOptions, "home" | "env" | "onWarning" | "globalRules">;

export interface ProjectPlace {
  readonly name: string;
  /** Of the work tree in question, which may be a linked one. */
  readonly root: string;
  /** That work tree has had its first inspection. */
  readonly isInspected: boolean;
}

export interface FileRules extends Discovery {
  /** Of the work tree around the file. Outside git: the folder that it was asked from, or else the file's own. */
  readonly root: string;
  /** From the root. */
  readonly path: string;
  /** If the work tree is attached. */
  readonly project?: ProjectPlace;
  readonly doctrine: readonly Rule[];
}

/** Stored data that can't be read costs a warning here, and the rule files are still given. */
export interface Rules {
  readonly workspace: string;
  /** The file need not exist. A relative path starts at `from`, or else at the root. */
  rulesFor(file: string, options?: { readonly from?: string }): Promise<FileRules>;
  projectAt(path: string): Promise<ProjectPlace | undefined>;
  doctrineAt(path: string): Promise<readonly Rule[]>;
  /** Checks the rule files and doctrine of the project around a folder. */
  audit(
    folder?: string,
  ): Promise<{ readonly root: string; readonly checked: number; readonly problems: readonly RuleProblem[] }>;
}

export interface Projects {
  /** Safe to repeat. Given the name of a project whose repository has moved, it re-points that project. */
  attach(path: string, options?: { readonly name?: string }): Promise<Project>;
  list(): Promise<readonly Project[]>;
  /** Deletes the cell. If that would lose doctrine or inferred facts, rejects with CONFIRMATION_NEEDED unless `force` is set. */
  detach(name: string, options?: { readonly force?: boolean }): Promise<void>;
}

export interface InstalledExtractor {
  readonly name: string;
  /** The module that is loaded. */
  readonly path: string;
}

/** A specifier is the name of an installed package, or the path of a module or of a package's folder. */
export interface Extractors {
  /** Loads it once, to check it, and records it in the user's settings. Adding it again accepts its present code. */
  add(specifier: string): Promise<InstalledExtractor>;
  list(): Promise<readonly InstalledExtractor[]>;
  remove(name: string): Promise<void>;
  /** Runs it on the repository around `repo`, and stores nothing. */
  run(
    specifier: string,
    options?: Abortable,
  ): Promise<{
    readonly name: string;
    readonly facts: readonly Fact[];
    readonly warnings: readonly Warning[];
  }>;
}
