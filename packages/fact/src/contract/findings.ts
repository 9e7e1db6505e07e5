// What a search finds out about a task, and what a packet is then made from.

import type { Callee } from "./uses.js";

/** Lines from 1, both ends included. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** A span to be weighed. */
export interface Part extends Span {
  /** The share of its lines that are comments, from 0 to 1. The index can't tell. */
  readonly commentShare?: number;
}

/** A line of source that has a route, a text, a flag or a name that the query gives. */
export interface ExactMatch {
  readonly path: string;
  /** From 1. Where a file's place is its route, the line of its handler. */
  readonly line: number;
  /**
   * A `key` is the name that such a text is kept under: a constant's, or its key in a table or a catalog of messages.
   * A `name` is one that nothing defines.
   */
  readonly kind: "route" | "text" | "flag" | "key" | "name";
  /** A route or a text as the source writes it, with its parameters, a flag with its dashes, a key or a name. */
  readonly text: string;
}

/** A definition whose name a short query writes as code. */
export interface NamedDefinition {
  readonly path: string;
  readonly name: string;
  /** Set if the query gives `Owner.name`, and the file defines both. */
  readonly owner?: string;
  /** At most this many files have the name. */
  readonly holders: number;
}

export type NamedLine = Pick<ExactMatch, "path" | "line">;

/** A file that was in `together` of some `of` commits. Large commits aren't counted. */
export interface SharedHistory {
  readonly path: string;
  readonly together: number;
  readonly of: number;
}

/** An earlier commit, with those of its files that still exist. */
export interface Precedent {
  readonly sha?: string;
  readonly subject: string;
  readonly paths: readonly string[];
  readonly added: readonly string[];
  /** Its other files, which have been deleted. */
  readonly gone: readonly string[];
}

/** A file that lists most members of a family. */
export interface Registry {
  readonly path: string;
  readonly listed: number;
  /** The list, or if that is long, the example's entries. */
  readonly spans: readonly Span[];
}

/** Things of one kind in one folder, such as locales or middlewares. */
export interface Family {
  readonly folder: string;
  readonly size: number;
  /** The query names a product, and no kind of thing. These are the repository's integrations. */
  readonly isGuess: boolean;
  /** The main file of the member that the query takes for a model, or else of the one added last, or a usual one. */
  readonly example: string;
  readonly registries: readonly Registry[];
  /** The other files that the latest commits which added a member changed. */
  readonly habits: readonly SharedHistory[];
  /** The commit that added the example. */
  readonly precedent?: Precedent;
}

/** What a search knows of a task beside its ranking. */
export interface TaskFindings {
  /** At most 20, and none for a thing that many files have. */
  readonly exactMatches: readonly ExactMatch[];
  /** The files that a short query gives the path of. */
  listNamedPaths(): string[];
  listNamedLines(): NamedLine[];
  listNamedDefinitions(): NamedDefinition[];
  /** The definitions that are named after the thing which a short query gives a field. Some may be no type. */
  listFieldOwners(): NamedDefinition[];
  /** The names in a short query that no indexed file has. */
  listAbsentNames(): Promise<readonly string[]>;
  /** How many such files a commit usually changes here. Undefined with little history. */
  readonly breadth?: number;
  /** The query asks for something to be added. */
  readonly isAddition: boolean;
  /** Why a file was found. No reason names another file. */
  explain(
    path: string,
    content: {
      readonly text: string;
      readonly definitions: readonly Pick<Callee, "name" | "start_line" | "end_line">[];
    },
  ): Promise<string[]>;
  /** The files that have been committed with one, most often first. */
  listChangedWith(path: string): readonly SharedHistory[];
  /** The earlier commit most like the query, if any is much like it. */
  findPrecedent(): Precedent | undefined;
  /** For a query that adds another thing of a kind. */
  findFamily(): Promise<Family | undefined>;
}

/** A file that some work may have yet to touch. */
export interface Companion {
  readonly path: string;
  /** The scores add up to less than 1, by how likely the work is to be complete. */
  readonly score: number;
  /** The words that the work added or removed and that it may have, the rarest first. */
  readonly names: readonly string[];
  /** The changed file that it has been committed with most, and how often that was. */
  readonly history?: SharedHistory;
}
