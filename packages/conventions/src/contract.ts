import type { Warn } from "@gromit/errors/contract";

/** A rule that a header scopes to some files is `glob`. Only the agent itself can judge one that is `requested`. */
export type Activation = "always" | "glob" | "glob-or-always" | "requested" | "manual";

/** What a header means in one vendor's folder. */
export interface Dialect {
  /** The vendor, as messages name it. */
  readonly name: string;
  /** The key that says when a rule applies, and what each of its values, in lower case, means. */
  readonly mode?: { readonly key: string; readonly values: Readonly<Record<string, Activation>> };
  /** For a header that doesn't say. A file with no header always applies. */
  readonly otherwise: Activation;
  readonly globsKey?: string;
  /** `*.ts` matches at the top only. */
  readonly isAnchored?: boolean;
  /** Globs count only as a list, and an empty one switches the rule off. */
  readonly needsList?: boolean;
  /** The vendor loads a rule for every file if its header isn't valid YAML. */
  readonly needsYaml?: boolean;
  /** A rule is left out if this key has any of these values. */
  readonly exclusion?: { readonly key: string; readonly values: readonly string[] };
  /** A header with one of these keys is read in that key's dialect. */
  readonly borrows?: Readonly<Record<string, Dialect>>;
  /** How a file's name must end for the vendor itself to read it. */
  readonly suffix?: string;
}

/** A place where rules are kept, looked for in every folder from a file up to the root. */
export interface RuleSource {
  /** Its path from that folder. */
  readonly name: string;
  /** Orders the sources within one folder, lowest first. */
  readonly priority: number;
  /** A folder, which is scanned recursively. */
  readonly isDir: boolean;
  /** Without one, a file is all text, and applies to everything in the folder. */
  readonly dialect?: Dialect;
  /** Of a folder's files. Defaults to `.md` and `.mdc`. With `"any"`, all but hidden files and backups. */
  readonly extensions?: readonly string[] | "any";
  /** Folders in it that hold something else. */
  readonly except?: readonly string[];
  /** Sources that take its place, if one has a file beside it. */
  readonly replacedBy?: readonly string[];
  /** How many `@` imports deep to go. Defaults to 4. */
  readonly importHops?: number;
  /** The most characters of one file that its vendor reads. */
  readonly maxLength?: number;
}

/** A file of instructions that applies to a path. */
export interface RuleFile {
  /** From the root, with forward slashes. A global rule's starts with `~/`, or is absolute. */
  readonly path: string;
  /** With `\n` line ends, without its header and comments, and with what it imports. */
  readonly content: string;
  readonly hash: string;
  /** The name of its source, such as "AGENTS.md" or ".cursor/rules". */
  readonly source: string;
  /** It is the project's, and not the user's. */
  readonly local: boolean;
  /** How many folders above the file it lies. 0 is the file's own folder. A global rule lies one above the root. */
  readonly distance: number;
  /** Its source's. */
  readonly priority: number;
  /** Set if its header scopes it to some files, or says that it always applies. */
  readonly activation?: "always" | "glob";
  /** Other rule files that apply and hold the same text, or import this one. Absent if there are none. */
  readonly copies?: readonly Pick<RuleFile, "path" | "source" | "local">[];
}

export interface SkippedRule {
  readonly path: string;
  readonly reason: string;
}

export interface Discovery {
  readonly rules: RuleFile[];
  readonly skipped: SkippedRule[];
}

/** The part of a discoverer that packets need. */
export interface RuleReader {
  discover(path: string): readonly RuleFile[] | Promise<readonly RuleFile[]>;
}

/** What has been delivered to one agent. A rule that has been edited has another hash, and so is new. */
export interface Injections {
  isSeen(path: string, hash: string): boolean;
  /** False if it was marked already. Of callers that race, exactly one gets true. */
  mark(path: string, hash: string): boolean;
  clear(): void;
  readonly size: number;
}

export interface ReadingOptions {
  /** Nothing above it is read. Defaults to the current folder. Relative paths start here. */
  readonly root?: string;
  /** Defaults to a new one, in memory. */
  readonly cache?: Injections;
  /** Applied to the text of every file that is read, imports too. */
  readonly redact?: (text: string, path: string) => string;
  /** Files that mustn't be given, as rules or as imports. A path is from the root, or else absolute. */
  readonly exclude?: (path: string) => boolean;
  /**
   * Whether git ignores a file, by its path from the root, or undefined if git can't say. A file that isn't
   * ignored may not import one that is, or link to it, unless that is a host's local rule file.
   */
  readonly isIgnored?: (path: string) => boolean | undefined;
  readonly warn?: Warn;
}

export interface RuleDiscovererOptions extends ReadingOptions {
  /** Defaults to `DEFAULT_RULE_SOURCES`. */
  readonly sources?: readonly RuleSource[];
  /** False leaves out the user's own rules. */
  readonly globalRules?: boolean;
  /** Says where those are. Defaults to this process's. */
  readonly env?: Readonly<Record<string, string | undefined>>;
}

export interface WalkUpOptions extends ReadingOptions {
  /** In order of priority. Defaults to `DEFAULT_CONVENTION_FILES`, with `AGENTS.override.md` replacing its sibling. */
  readonly fileNames?: readonly string[];
  /** A longer file is cut. Defaults to 32. */
  readonly maxFileKB?: number;
  /** For one event. Defaults to 128. */
  readonly maxTotalKB?: number;
}

export interface ConventionFile {
  readonly path: string;
  readonly content: string;
  /** How many folders below the root it lies. */
  readonly level: number;
  readonly fileName: string;
}

export interface Frontmatter {
  readonly description?: string;
  readonly globs?: readonly string[];
  readonly alwaysApply?: boolean;
}

/** Something that keeps a rule from doing what its author meant. */
export interface RuleProblem {
  readonly path: string;
  readonly problem: string;
  readonly fix: string;
}
