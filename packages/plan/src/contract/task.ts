import type { Edit } from "@gromit/patch/contract";
import type { PlanRequest } from "./requests.js";
import type { TrackedUse } from "./uses.js";

export type NodeKind = "root" | "dir" | "file" | "hunk" | "virtual";
/** A node that has all of its patches is `incomplete` while a request or a use of it is open, and then `ready`. */
export type NodeStatus = "unresolved" | "domain" | "collapsed" | "refined" | "incomplete" | "ready" | "stale";
/** A node's status in a user's words. For one that is drafted, what has become of its patches. */
export type PlanState =
  | "to do"
  | "choose"
  | "chosen"
  | "planned"
  | "stale"
  | "incomplete"
  | "ready"
  | "failed"
  | "verified"
  | "applied"
  | "committed";
/** The level of detail that is asked of a model. */
export type Lod = "architecture" | "file" | "hunk";
export type Temperature = "low" | "normal" | "high";
/** In `explain`, a task takes no patch. */
export type PlanMode = "change" | "explain";
/** Counted from 1, both ends included. */
export type LineRange = readonly [start: number, end: number];

export interface PlanNode {
  readonly id: string;
  readonly parentId: string | null;
  readonly kind: NodeKind;
  /** From the repository's root, which is ".". A virtual node groups work within its path. */
  readonly path: string;
  readonly lod: Lod;
  /** What it is to do. */
  readonly reason: string;
  readonly status: NodeStatus;
  readonly childIds: readonly string[];
  readonly candidateIds: readonly string[];
  readonly selectedCandidateId?: string;
  /** How many more challenges its domain must face before a candidate can be selected. */
  readonly challengesLeft: number;
  readonly diffId?: string;
  /** The applied or committed patches that its present one builds on, oldest first. */
  readonly earlierDiffIds?: readonly string[];
}

export interface Approach {
  readonly label: string;
  readonly rationale: string;
  readonly touchedPaths: readonly string[];
}

export interface Candidate extends Approach {
  readonly id: string;
  /** A rejected candidate outlives its node. */
  readonly nodeId: string;
  readonly status: "open" | "selected" | "eliminated" | "rejected";
  /** Why it was eliminated or rejected. */
  readonly reason?: string;
}

/** It binds its node, and all below it. */
export interface Constraint {
  readonly id: string;
  readonly nodeId: string;
  readonly text: string;
  readonly source: "user" | "selection" | "rule";
}

export interface ProofCommand {
  readonly run: string;
  /** From the repository's root. */
  readonly cwd: string;
}

export type Outcome = "passed" | "failed" | "unverified";

/** What must hold once a node is done. */
export interface Obligation {
  readonly id: string;
  readonly nodeId: string;
  readonly description: string;
  /** Comes only from the repository source, never from a model. */
  readonly command?: ProofCommand;
  /** Only a use is `waived`, or `drafted`, which says that a patch that isn't yet applied mends it. */
  readonly status: "open" | "drafted" | "waived" | Outcome;
  /** The end of what its command printed, unless that passed. */
  readonly output?: string;
  /** The line that the node's patch breaks. The obligation goes once the line is mended. */
  readonly use?: TrackedUse;
  /** Why that line needs no change. */
  readonly waiver?: { readonly reason: string; readonly by: "user" | "model" };
  /** It names what couldn't be searched for such lines. */
  readonly isUncheckedUses?: true;
}

/** Short hashes of the lines that an edit replaces, and of those around them, nearest first. */
export interface Anchor {
  readonly own: string;
  readonly above: readonly string[];
  readonly below: readonly string[];
  /** Without it, the edit fits only the text that it was made for. */
  readonly enclosure?: Enclosure & {
    /** The widest part of the file that held no other copy of the lines. `context` is `above` and `below`. */
    readonly uniqueIn: "file" | "definition" | "block" | "context" | "nothing";
  };
}

/** Hashes of the lines that open what a line is inside, from the outermost in. */
export interface Enclosure {
  /** Of them all, such as a class, its method and an `if`. */
  readonly block: string;
  /** Of the definitions among them, without their parameters. */
  readonly definition: string;
}

/** Some lines of a file, or with a count of 0, a place between two. */
export interface AnchoredLines {
  readonly count: number;
  readonly anchor: Anchor;
}

export interface PlanDiff {
  readonly id: string;
  readonly nodeId: string;
  readonly path: string;
  readonly action: "create" | "modify" | "delete";
  /** Where the file goes, if it is renamed. */
  readonly to?: string;
  /** Canonical, with the old file's secrets redacted. It is `edits` that are applied. */
  readonly patch: string;
  readonly edits: readonly (Edit & { readonly anchor: Anchor })[];
  /** Of the content that the edits fit, whatever its line ends. Null for a new file. */
  readonly basisHash: string | null;
  /** The lines that it replaces, and those on both sides of an insertion. */
  readonly ranges: readonly LineRange[];
  readonly assumptions: readonly string[];
  readonly state: "drafted" | "applied" | "committed";
  /** Of the file once it is applied. It is saved beforehand, so that a crash can't hide what was written. */
  readonly resultHash?: string | null;
  /** Where each edit's new lines are in that file, so that they can be found after other edits. */
  readonly results?: readonly AnchoredLines[];
}

/** Plain JSON. Records are keyed by id. */
export interface PlanTask {
  readonly id: string;
  /** Rises with every change. */
  readonly revision: number;
  readonly objective: string;
  readonly basisRevision: string;
  readonly mode: PlanMode;
  readonly rootNodeId: string;
  readonly nodes: Readonly<Record<string, PlanNode>>;
  readonly candidates: Readonly<Record<string, Candidate>>;
  readonly constraints: Readonly<Record<string, Constraint>>;
  readonly obligations: Readonly<Record<string, Obligation>>;
  readonly diffs: Readonly<Record<string, PlanDiff>>;
  /** Absent until there is one. */
  readonly requests?: Readonly<Record<string, PlanRequest>>;
  readonly lockedPaths: readonly string[];
  /** With none, every path is allowed. */
  readonly allowedPaths: readonly string[];
  /** The number in the next id, so that none is used twice. */
  readonly nextId: number;
}

export interface PlanTree extends PlanNode {
  readonly children: readonly PlanTree[];
}

export interface NodeDetail extends PlanNode {
  readonly candidates: readonly Candidate[];
  /** Its ancestors' too. */
  readonly constraints: readonly Constraint[];
  readonly obligations: readonly Obligation[];
  readonly diff?: PlanDiff;
}
