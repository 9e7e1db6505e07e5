import type { CommandKind, CommandRun, StoredNote } from "@gromit/fact/contract";
import type { Cell } from "@gromit/projectcell/contract";

/** A rule that a person declared. Gromit never writes one by itself. */
export interface Rule {
  /** Stays the same when the rule is edited. */
  readonly id: string;
  readonly summary: string;
  /** Globs or folders, from the repository's root. None means every file. */
  readonly scope: readonly string[];
  /** The ids of inferred facts that it takes the place of. */
  readonly overrides?: readonly string[];
  /** A term or subject on which it takes the place of any inferred fact. */
  readonly defines?: string;
  readonly source: string;
  readonly created_at: string;
}

export interface Doctrine {
  /** In the order in which they were declared. */
  readonly rules: readonly Rule[];
  /** Rules that were removed on purpose, and so aren't missed when another clone still has them. */
  readonly removed_ids?: readonly string[];
}

/** Doctrine that seems meant for some files, and doesn't reach them. */
export interface DoctrineGap {
  readonly problem: string;
  /** The shell command that mends it. */
  readonly fix: string;
  /** The files concerned, as in a rule. */
  readonly scope: readonly string[];
  /** If it is about one of the project's own rules. */
  readonly rule_id?: string;
}

export interface RuleText {
  readonly summary: string;
  readonly scope?: readonly string[];
  readonly overrides?: readonly string[];
  readonly defines?: string;
}

export type RulesFormat = "yaml" | "json";

/** What an import did. */
export interface Merge {
  readonly added: readonly Rule[];
  readonly changed: readonly { readonly before: Rule; readonly after: Rule }[];
  readonly removed: readonly Rule[];
  readonly unchanged: number;
}

/** Damaged doctrine rejects with DATA_DAMAGED, and is never overwritten. */
export interface DoctrineStore {
  /** With nothing stored, has no rules. */
  load(cell: Cell): Promise<Doctrine>;
  save(cell: Cell, doctrine: Doctrine): Promise<void>;
  /** Under the cell's lock, so that no concurrent change is lost. */
  update(cell: Cell, change: (doctrine: Doctrine) => Doctrine): Promise<Doctrine>;
}

export interface KnownFiles {
  /** The repository's files, with those that a sparse checkout leaves out. */
  readonly files: readonly string[];
  /** Folders whose files aren't listed, so that any path in them may exist. */
  readonly submodules?: readonly string[];
  /** Files that it once had. They tell a path from words such as "and/or" or "Node.js". */
  readonly formerFiles?: () => Promise<readonly string[]>;
}

/** A command that a person declared, or one that they hid. */
export interface DeclaredCommand {
  readonly id: string;
  /** A `hidden` one is never offered, wherever the repository states it. */
  readonly kind: CommandKind | "hidden";
  readonly run: string;
  /** The folder to run it in. The root is ".". */
  readonly cwd: string;
  /** As a rule's. None means every file in `cwd`. */
  readonly scope: readonly string[];
  /** "declared", or the team file's path. */
  readonly source: string;
  /** The ids of the team file's commands that it took the place of when it was declared. */
  readonly overrules?: readonly string[];
}

export type CommandText = Pick<DeclaredCommand, "kind" | "run"> &
  Partial<Pick<DeclaredCommand, "cwd" | "scope">>;

/** Damaged declarations reject with DATA_DAMAGED, and are never overwritten. Damaged runs count as none. */
export interface CommandStore {
  load(cell: Cell): Promise<readonly DeclaredCommand[]>;
  update(cell: Cell, change: (old: readonly DeclaredCommand[]) => readonly DeclaredCommand[]): Promise<void>;
  /** The last run of each command, oldest first. */
  loadRuns(cell: Cell): Promise<readonly CommandRun[]>;
  recordRun(cell: Cell, run: CommandRun): Promise<void>;
}

export interface TeamFileProblem {
  readonly line: number;
  /** A sentence, which says what was left out. */
  readonly problem: string;
}

/** What `.gromit/memory.yaml` holds, in its order. An entry may be there again, in a later form. */
export interface TeamMemory {
  readonly rules: readonly Rule[];
  readonly commands: readonly DeclaredCommand[];
  readonly notes: readonly StoredNote[];
}

export interface ParsedTeamFile extends TeamMemory {
  readonly problems: readonly TeamFileProblem[];
}

/** Rules come out with their secrets redacted. */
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
