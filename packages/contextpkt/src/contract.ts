import type { RuleFile } from "@gromit/conventions/contract";
import type { DoctrineGap, Rule } from "@gromit/doctrine/contract";
import type {
  Artifacts,
  Callee,
  Category,
  ChangedDefinition,
  Command,
  CommandRun,
  Companion,
  Definition,
  Leftover,
  Link,
  Loading,
  Note,
  Part,
  SourceFile,
  TaskFindings,
} from "@gromit/fact/contract";
import type { Cell } from "@gromit/projectcell/contract";
import type { CountTokens } from "@gromit/text/contract";

export type Level = "project" | "spec" | "task";

export type SectionName =
  | "task"
  | "spec-text"
  | "architecture"
  | "code"
  | "leftovers"
  | "precedent"
  | "also-change"
  | "doctrine"
  | "conventions"
  | "notes"
  | "glossary"
  | "risks"
  | "validation"
  | "proof-requirements";

export interface FactReference {
  /** A fact's id, or a rule's. */
  readonly fact_id: string;
  readonly category: Category;
}

export interface Section {
  readonly name: SectionName;
  /** Markdown, without the section's heading. */
  readonly content: string;
  readonly token_estimate: number;
  readonly facts: readonly FactReference[];
}

export interface FileRanges {
  readonly path: string;
  /** The lines shown verbatim, from 1, both ends included. None for a file that is only named or outlined. */
  readonly ranges: readonly (readonly [start: number, end: number])[];
}

/** Something relevant that the budget had no room for. */
export interface Omission {
  readonly section: SectionName;
  /** A path, a range of lines, or an id. */
  readonly item: string;
  readonly reason: "left-out" | "cut";
}

export interface Packet {
  readonly version: 1;
  readonly level: Level;
  readonly project: string;
  readonly git_sha: string | null;
  /** 0 means no limit. */
  readonly budget: number;
  /** Of the whole Markdown rendering. Never above a budget. */
  readonly token_count: number;
  readonly sections: readonly Section[];
  /** Most relevant first. */
  readonly files: readonly FileRanges[];
  readonly omitted: readonly Omission[];
}

export interface Spec {
  readonly path: string;
  /** Markdown or plain text, with `\n` line ends. */
  readonly text: string;
  /** The files beside it that its tasks may cite, such as `requirements.md`. */
  readonly siblings?: readonly Spec[];
}

export interface CompileOptions {
  /** In tokens. Defaults to 4,000, 6,000 or 8,000, by level. 0 means no limit. */
  readonly budget?: number;
  readonly spec?: Spec;
  /** With a spec, the id of one of its headings or list items. Otherwise the task's own text. */
  readonly task?: string;
  /** At the task level, in place of `task`. */
  readonly work?: WorkUnderWay;
  /** Files to include, whatever their rank. */
  readonly files?: readonly string[];
  /** A folder to look for code in. */
  readonly within?: string;
  /** Ranges not to repeat, such as the `files` of earlier packets. */
  readonly seen?: readonly FileRanges[];
  /** Sections that aren't wanted, so that their share of the budget goes to the others. */
  readonly without?: readonly SectionName[];
  /** Defaults to counting o200k tokens. */
  readonly countTokens?: CountTokens;
  readonly signal?: AbortSignal;
}

export interface Compiler {
  /** What is relevant is chosen before the budget is looked at, so a larger one never admits anything else. */
  compile(cell: Cell, level: Level, options?: CompileOptions): Promise<Packet>;
}

export interface RunnableCommand
  extends Pick<Command, "kind" | "run" | "cwd" | "source" | "default" | "category" | "scope" | "rewrites"> {
  /** Absent for one that no fact states. */
  readonly fact_id?: string;
  /** Tests that were asked for, and that it doesn't run. */
  readonly skips?: readonly string[];
}

/** A packet does without whichever findings are missing. */
export interface CodeSearch extends Partial<TaskFindings> {
  /** Best first. A score is how likely the file is to matter. If they add up to more than 1, each counts as its share. */
  readonly hits: readonly { readonly path: string; readonly score: number }[];
  /** The test files that match best, whatever their rank. */
  readonly tests: readonly string[];
  /** Even the best hits have little of the query. */
  readonly isWeak: boolean;
  /** For some parts of a file: how likely each is to be the one that matters, and how well its words match. */
  rankSpans(
    path: string,
    spans: readonly Part[],
  ): readonly { readonly likelihood: number; readonly match: number }[];
  /** Only the `match` of each part. Without this, `rankSpans` is asked. */
  matchSpans?(
    path: string,
    spans: readonly { readonly start: number; readonly end: number }[],
  ): readonly number[];
}

export interface UnsearchedPlace {
  readonly path: string;
  readonly reason: "submodule" | "nested repository" | "unreadable";
}

/** All that a compiler asks of a project, at one moment. */
export interface ProjectView extends Omit<Artifacts, "sourcemap"> {
  readonly gitSha: string | null;
  readonly rules: readonly Rule[];
  readonly doctrineGaps?: readonly DoctrineGap[];
  /** The files and folders that `search` doesn't cover. */
  readonly unsearched?: readonly UnsearchedPlace[];
  ruleApplies(rule: Pick<Rule, "scope">, path: string): boolean;
  /** Each path's rule files, in the order of the paths. */
  conventionsFor(paths: readonly string[]): Promise<readonly (readonly RuleFile[])[]>;

  file(path: string): SourceFile | undefined;
  readText(path: string): Promise<string | undefined>;
  definitionsOf(path: string): readonly Definition[];
  importsOf(path: string): Promise<readonly string[]>;
  /** For a question: where a file imports each other one, and what each definition calls, in their order. */
  importLinesOf?(path: string): readonly { readonly path: string; readonly line: number }[];
  callsOf?(definitions: readonly Pick<Callee, "path" | "start_line">[]): Promise<readonly Callee[][]>;
  /** For a task that names some definitions: their uses and links. */
  usesOf?(definitions: readonly Pick<Callee, "path" | "start_line">[]): Promise<readonly ChangedDefinition[]>;
  /** What a framework joins to a definition, or to a whole file. */
  linksOf?(path: string, definition?: Definition): Promise<readonly Link[]>;

  search(
    query: string,
    options: { limit: number; within?: string; explain?: false; exclude?: (path: string) => boolean },
  ): Promise<CodeSearch>;
  /** How well each text answers the query. Zero means no word in common. */
  scorePassages(query: string, passages: readonly { title?: string; text: string }[]): number[];

  /** Best first, each with a strength from 0 to 1. A test covers itself. See `CoveringTest` of `@gromit/graph`. */
  testsFor(
    path: string,
  ): readonly { path: string; reason: string; strength: number; isOneOfMany?: boolean }[];
  /** Whether a file is test code that covers itself, unlike a helper. Without it, `testsFor` is asked, which is slower. */
  isTest?(path: string): boolean;
  /** Whether a test is of the package and the ecosystem that a file is. Without it, all are. */
  isSamePackage?(test: string, file: string): boolean;
  /** Without it, any test may load any file. */
  checkLoading?(test: string, file: string): Loading;
  /** The line by which nearly all of a file's tests may skip themselves. */
  skipGuardOf?(test: string): Promise<{ path: string; line: number; text: string } | undefined>;
  /** The narrowest commands that run `tests` and check `files`. */
  commandsFor(work: {
    files: readonly string[];
    tests: readonly string[];
    /** Files for which only their package's whole test command will do. */
    unproven: readonly string[];
    /** Whoever runs them can tell from their output that no test ran, which a whole command would hide. */
    isOutputRead?: boolean;
  }): Promise<readonly RunnableCommand[]>;
  /** A person has hidden some commands, so that a repository may have one and offer none. */
  readonly hasHiddenCommands?: boolean;
  /** The run that tells most of a command: its own, or one with other tests. */
  lastRunOf?(command: RunnableCommand): (CommandRun & { readonly isSameCommand: boolean }) | undefined;

  /** The standing notes that cite one of the files or match one of the passages, best first. */
  notesFor?(request: {
    readonly passages: readonly string[];
    readonly files: readonly FileRanges[];
  }): Promise<readonly { readonly note: Note; readonly concerns?: readonly string[] }[]>;
}

export interface LineEdits {
  /** The lines that are new or different. */
  readonly changed: FileRanges["ranges"];
  /** The lines after which others were only taken out. */
  readonly removedAfter: readonly number[];
}

export interface WorkUnderWay {
  /** The commit that the work tree was compared with. */
  readonly base: string | null;
  readonly files: readonly {
    readonly path: string;
    readonly status: "added" | "modified" | "deleted";
    /** What the file's text doesn't show, in a few words. */
    readonly note?: string;
    readonly edits?: LineEdits;
  }[];
  /** The definitions that it changed, with their uses. */
  readonly definitions?: readonly ChangedDefinition[];
  /** Surest first. */
  readonly leftovers?: readonly Leftover[];
  /** What those two didn't look at: how much was past a limit, and the files whose code couldn't be read. */
  readonly unexplored?: {
    readonly files: number;
    readonly definitions: number;
    readonly names: number;
    readonly unread: readonly string[];
  };
  /** Set during a merge, to how many files aren't among `files` because they are just as it brought them in. */
  readonly incoming?: number;
  /** Other files that it may affect, most telling first, with the changed files that each imports. */
  readonly related: readonly {
    readonly path: string;
    readonly reason: string;
    readonly imports?: readonly string[];
    /** Nothing but those imports ties it to the work. */
    readonly isOnlyImporter?: boolean;
  }[];
  /** The unchanged source files that it is likeliest to need next, best first. */
  readonly companions?: readonly Companion[];
  readBefore(path: string): Promise<string | undefined>;
}
