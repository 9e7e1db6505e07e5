import type { Citation, Evidence } from "./contract/evidence.js";

export type * from "./contract/evidence.js";
export type * from "./contract/findings.js";
export type * from "./contract/notes.js";
export type * from "./contract/test-naming.js";
export type * from "./contract/uses.js";

/** Who stands behind a fact: a person, a deterministic extractor, or a model. */
export type Category = "declared" | "observed" | "inferred";

export interface Fact {
  /** Derived from what the fact says, so it is the same on every run and machine. */
  readonly id: string;
  readonly category: Category;
  /** A key of `FactData`, or any other word. */
  readonly kind: string;
  /** The fact as a sentence. */
  readonly content: string;
  /** The file that states it, or the model that wrote it. */
  readonly source: string;
  /** When it was first seen. */
  readonly timestamp: string;
  readonly evidence: readonly Evidence[];
  /** The same statement for programs. Its shape follows `kind`. */
  readonly data?: Readonly<Record<string, unknown>>;
}

/** A fact before it has an id, a category and hashed evidence. */
export interface FactDraft {
  readonly kind: string;
  readonly content: string;
  readonly evidence: readonly Citation[];
  /** Defaults to the first file cited. */
  readonly source?: string;
  readonly data?: Readonly<Record<string, unknown>>;
}

/** What a file is for. `test` includes helpers and fixtures. */
export type FileRole = "source" | "test" | "docs" | "example" | "config" | "data" | "generated" | "vendored";

/** What is known of a file that an ordinary edit leaves as it is. */
export type ListedFile = Omit<SourceFile, "lines" | "hash">;

/** With the number of its lines. */
export type MeasuredFile = Omit<SourceFile, "hash">;

export interface SourceFile {
  readonly path: string;
  /** Such as "TypeScript", or "Other". */
  readonly language: string;
  readonly role: FileRole;
  readonly lines: number;
  /** Changes when the content does. */
  readonly hash: string;
  /** Why the content can't be read as text. Such a file is still listed. */
  readonly skipped?: string;
}

export interface Definition {
  readonly name: string;
  /** Such as "function", "method", "class", "type" or "constant". */
  readonly kind: string;
  readonly start_line: number;
  readonly end_line: number;
  /** How many other definitions enclose it. */
  readonly depth: number;
}

/** Whether running a test loads a file. It is unlikely where no import leads to the file, but its name might. */
export type Loading = "possible" | "unlikely" | "impossible";

export type CommandKind = "test" | "lint" | "build";

export interface CommandData {
  readonly name: string;
  readonly kind: CommandKind;
  readonly run: string;
  /** The folder to run it in. The root is ".". */
  readonly cwd: string;
  /** How well it serves as the project's command of this kind. Higher is better. */
  readonly rank: number;
  /** The languages that it can check, where its tools tell. */
  readonly languages?: readonly string[];
  /** It changes source files. */
  readonly rewrites?: boolean;
  /** It is for something beside the product, such as its docs. It is never primary. */
  readonly partial?: boolean;
  /** The repository doesn't state it: it is the usual command for a tool that the repository uses. */
  readonly default?: boolean;
  /** Globs, from `cwd`, of the tests that it runs, where it names only some. */
  readonly selects?: readonly string[];
  /** It passes over some tests, by their names or marks. */
  readonly filters?: boolean;
  /** It prepares something for its runner, such as variables or a build, so the bare runner can't stand in for it. */
  readonly sets_up?: boolean;
  /** It first makes an environment of its own, so a proof has it only where no other will do. */
  readonly is_slow?: boolean;
  /** It also runs tests that `narrow` says nothing of. */
  readonly runs_more?: boolean;
  readonly narrow?: Narrowing;
}

/** Globs of the tests that are taken, and of those that are refused. */
export interface TestScope {
  readonly include?: readonly string[];
  readonly exclude?: readonly string[];
}

/** How to run only some tests: `prefix`, the tests in the form that `runner` takes, then `suffix`. */
export interface Narrowing extends TestScope {
  readonly runner: string;
  readonly prefix: string;
  readonly suffix?: string;
  /** The folder that it runs in, and that its globs start from, if that isn't the command's. */
  readonly cwd?: string;
  /** From the runner's configuration. One must take the test too, and one with no `include` goes by the usual names. */
  readonly suites?: readonly TestScope[];
}

export interface ModuleData {
  readonly name: string;
  readonly path: string;
  readonly language: string;
  readonly description: string;
  readonly role: FileRole;
  readonly files: number;
  /** Its largest and most imported files. */
  readonly key_files: readonly string[];
  /** For a module that is mostly a container, the folders in it, largest first. */
  readonly folders: readonly string[];
}

/** The kinds that the five artifacts are built from. */
export interface FactData {
  /** What a manifest says of the folder that holds it. */
  readonly package: { readonly name: string; readonly path: string; readonly description: string };
  /** The main one. */
  readonly language: { readonly name: string };
  readonly directory: {
    readonly path: string;
    readonly role: FileRole;
    readonly language: string;
    readonly files: number;
  };
  readonly module: ModuleData;
  /** Between two module paths, with the number of importing files. */
  readonly dependency: { readonly from: string; readonly to: string; readonly imports: number };
  /** An entry point or a container image. */
  readonly component: { readonly name: string; readonly kind: string; readonly path: string };
  readonly command: CommandData;
  readonly term: { readonly term: string; readonly definition: string };
}

/** Ties an artifact's entry to the fact behind it. */
export interface Sourced {
  readonly fact_id: string;
  readonly category: Category;
  readonly source: string;
}

/** A fact that is used as its sentence. `paths` are the files that it cites or applies to. */
export interface Statement extends Sourced {
  readonly summary: string;
  readonly paths: readonly string[];
}

export interface Architecture {
  /** Purpose, languages and toolchain. */
  readonly overview: readonly Statement[];
  readonly modules: readonly (ModuleData & Sourced)[];
  readonly dependencies: readonly (FactData["dependency"] & Sourced)[];
  readonly components: readonly (FactData["component"] & Statement)[];
  /** Facts of any kind that has no other place. */
  readonly notes: readonly Statement[];
}

export interface SourceMapEntry extends Omit<SourceFile, "hash"> {
  /** The date of the last commit that touched it, or null if none of those read did. */
  readonly modified: string | null;
}

export interface SourceMap {
  readonly directories: readonly (FactData["directory"] & Statement)[];
  readonly entries: readonly SourceMapEntry[];
}

export interface Command extends Omit<CommandData, "rank">, Sourced {
  readonly primary: boolean;
  /** Of a declared one: globs, from the repository's root, of the only files that it is for. */
  readonly scope?: readonly string[];
}

/** What became of a command that a tool ran. */
export interface CommandRun {
  readonly run: string;
  readonly cwd: string;
  readonly outcome: "passed" | "failed" | "did_not_start";
  /** Who ran it, such as "the planner". */
  readonly by: string;
  /** The commit that was checked out. Null before the first. */
  readonly git_sha: string | null;
}

export interface Validation {
  /** Best first within each kind. */
  readonly commands: readonly Command[];
}

export interface Glossary {
  readonly terms: readonly (FactData["term"] & Sourced)[];
}

export interface Risks {
  readonly risks: readonly Statement[];
  readonly invariants: readonly Statement[];
}

export interface Artifacts {
  readonly architecture: Architecture;
  readonly sourcemap: SourceMap;
  readonly validation: Validation;
  readonly glossary: Glossary;
  readonly risks: Risks;
}

/** A draft whose kind is given by the code that gathers it. */
export type Finding = Omit<FactDraft, "kind">;
