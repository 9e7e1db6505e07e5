import type { Evidence, Fact, Note, SourceFile, StoredNote } from "@gromit/fact/contract";
import type { ListedFact } from "./facts.js";
import type { ReadText } from "./inferrer.js";

/** What it takes to find a fact's cited lines again, after they have moved. */
export interface Anchor {
  /** Of the lines, in characters. */
  readonly length: number;
  /** How often the same lines were in the file, and which of those was cited, from 0. */
  readonly copies: number;
  readonly which: number;
}

/** An inferred fact, with where it came from. */
export interface StoredFact extends Fact {
  /** One for each piece of evidence, with the hash that its whole file had. */
  readonly anchors: readonly (Anchor & { readonly file_hash: string })[];
  readonly origin: {
    readonly inferrer: string;
    readonly provider?: string;
    readonly model?: string;
    readonly prompt_version: string;
    readonly module: string;
    readonly git_sha: string | null;
    readonly input_hashes: Readonly<Record<string, string>>;
  };
}

export interface StoredInference {
  /** Also the inactive ones: their lines may come back, and a rejected one must be known to be kept out. */
  readonly facts: readonly StoredFact[];
  /** The question that was last answered for each module. */
  readonly asked: readonly { readonly module: string; readonly hash: string }[];
}

export interface Decision {
  readonly fact_id: string;
  readonly decision: "accepted" | "rejected";
  readonly decided_at: string;
}

/** A rule that a person declared. */
export interface DeclaredRule {
  readonly id: string;
  readonly summary: string;
  readonly scope: readonly string[];
  /** The ids of inferred facts that it takes the place of. */
  readonly overrides?: readonly string[];
  /** A subject on which it takes the place of any inferred fact. */
  readonly defines?: string;
  readonly source: string;
  readonly created_at: string;
  appliesTo(path: string): boolean;
}

/** Holds what a model said and what people decided. An update must be atomic, and rejects if it can't be kept. */
export interface InferenceStore {
  readInference(): Promise<StoredInference>;
  updateInference(change: (old: StoredInference) => StoredInference): Promise<void>;
  readDecisions(): Promise<readonly Decision[]>;
  updateDecisions(change: (old: readonly Decision[]) => readonly Decision[]): Promise<void>;
  readRules(): Promise<readonly DeclaredRule[]>;
  /** Rejects if an update would. */
  assertWritable(): Promise<void>;
}

/** A repository's files at one moment. A snapshot of `@gromit/repo` is one. */
export interface SourceTree {
  /** Null before the first commit. */
  readonly head: string | null;
  /** Equal for equal paths and content. */
  readonly fingerprint: string;
  readonly files: readonly SourceFile[];
  readonly readText: ReadText;
  file(path: string): SourceFile | undefined;
}

export interface LocatedFact {
  readonly stored: StoredFact;
  /** With its evidence where that is now. */
  readonly fact: Fact;
  /** The evidence that can't be found any more. */
  readonly lostEvidence: readonly Evidence[];
}

export type Verdict = Pick<ListedFact, "status" | "reason" | "overridden_by">;

/** An inferred fact, judged by the work tree, the rules and the user's decisions. */
export interface ReviewedFact extends LocatedFact {
  readonly verdict: Verdict;
  readonly decision?: Decision;
  /** A person rejected or overrode this very fact, so its rewordings are withheld too. */
  readonly isDenied: boolean;
}

export interface ReviewedNote {
  readonly stored: StoredNote;
  readonly note: Note;
  /** Those of the note's evidence that can't be found any more. */
  readonly lostEvidence: readonly Evidence[];
}

/** All the facts of a project, in order of authority. */
export interface KnownFacts {
  readonly rules: readonly DeclaredRule[];
  /** The commands that a person declared. */
  readonly commands?: readonly Fact[];
  readonly observed: readonly Fact[];
  /** For each observed fact that a person has hidden, the id of what hides it. */
  readonly hiddenBy?: ReadonlyMap<string, string>;
  readonly reviewed: readonly ReviewedFact[];
  readonly notes?: readonly ReviewedNote[];
}
