/**
 * `resolved`: scope, imports or a known type bind the name to this definition.
 * `possible`: the name fits and nothing rules it out, as with an unknown receiver or a call through an interface.
 */
export type Certainty = "resolved" | "possible";

export interface CodeLine {
  readonly path: string;
  readonly line: number;
  /** Trimmed. Of a long line, the part around the name. */
  readonly text: string;
}

export interface Use extends CodeLine {
  /** "call", "import", "export", "extends", "type", "key", "declaration" or "reference". */
  readonly kind: string;
  /** The definition that it is in, as `name` or `Owner.name`. Null outside any. */
  readonly within: string | null;
  readonly certainty: Certainty;
}

export interface LocatedDefinition {
  readonly path: string;
  readonly name: string;
  /** The type or function that it belongs to. */
  readonly owner: string | null;
  readonly kind: string;
  readonly start_line: number;
  readonly end_line: number;
}

/** What a framework joins to a definition or a file. */
export interface Link {
  readonly path: string;
  readonly line: number;
  /**
   * What this end is to the subject: "template", "view", "route", "handler", "migration", "schema", "model",
   * "generated", "implementation", "definition", "stylesheet" or "component".
   */
  readonly relation: string;
  /** The definition at that line, if there is one. */
  readonly name?: string;
  /** The line, trimmed. */
  readonly text: string;
}

export interface UsedDefinition extends LocatedDefinition {
  /** In order of path and line, and one to a line. */
  readonly uses: readonly Use[];
  /** Its other parts, if it has any: a setter, an overload's signature, or another place that opens the class. */
  readonly redeclarations?: readonly LocatedDefinition[];
  /** The definitions that override or implement it, if there are any. */
  readonly overrides?: readonly LocatedDefinition[];
  /** What a framework joins it to, if anything. */
  readonly links?: readonly Link[];
}

export interface References {
  readonly definitions: readonly UsedDefinition[];
  /** The name as a whole word in strings, comments, templates, config and docs. */
  readonly mentions: readonly CodeLine[];
  /** Files that hold the word, or may, and whose code couldn't be read. */
  readonly unread: readonly string[];
}

export interface Reached {
  readonly path: string;
  /** The definition that uses the one before it, as `name` or `Owner.name`. Null outside any. */
  readonly name: string | null;
  /** Of that use. */
  readonly line: number;
  /** 1 for a use of the target itself. */
  readonly depth: number;
  /** The one before it, as `path:name` or a path. */
  readonly through: string;
  /** `possible` if any step on the way is. */
  readonly certainty: Certainty;
  /** Set if a framework's link or an override leads to it, and not a use. */
  readonly relation?: string;
}

export interface Reach {
  /** What the target stands for. None if it is a file. */
  readonly definitions: readonly LocatedDefinition[];
  /** Nearest first. */
  readonly reached: readonly Reached[];
  /** How many of those weren't followed further, for the depth or a limit. What they reach is not listed. */
  readonly unfollowed: number;
  readonly unread: readonly string[];
}

export interface Callee extends LocatedDefinition {
  /** Of the first call to it. */
  readonly line: number;
  readonly certainty: Certainty;
}

export interface ShownDefinition extends LocatedDefinition {
  readonly source: string;
  /** The repository's definitions that it calls, in order of first call. */
  readonly calls: readonly Callee[];
  readonly links?: readonly Link[];
}

export interface ChangedDefinition extends LocatedDefinition {
  /** From outside itself. */
  readonly uses: readonly Use[];
  readonly links: readonly Link[];
}

/** A line that still has a name which a change has removed. */
export interface Leftover extends CodeLine {
  readonly name: string;
  /** A `mention` is in a string, a comment, a template, config or docs. */
  readonly certainty: Certainty | "mention";
}

/** A leftover, or a use that a change has left as it was although it changed the signature. */
export interface BrokenLine extends Leftover {
  /** How many lines its statement has from there on. */
  readonly line_count: number;
  readonly change: "removed" | "signature";
  /** The file whose change breaks it. */
  readonly defined_in: string;
}
