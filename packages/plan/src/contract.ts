import type { Edit, FileChange, Redact } from "@gromit/patch/contract";
import type { PlanRequest } from "./contract/requests.js";
import type { BrokenUses, TrackedUse } from "./contract/uses.js";

export type * from "./contract/requests.js";
export type * from "./contract/uses.js";

export type NodeKind = "root" | "dir" | "file" | "hunk" | "virtual";
export type NodeStatus = "unresolved" | "domain" | "collapsed" | "refined" | "ready" | "stale";
/** A node's status in a user's words. For one that is ready, what has become of its patches. */
export type PlanState =
  | "to do"
  | "choose"
  | "chosen"
  | "planned"
  | "stale"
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

/** What every step takes. A revision that is given must be the task's. */
export interface Step {
  readonly taskId?: string;
  readonly expectedRevision?: number;
}

export interface NodeStep extends Step {
  readonly nodeId: string;
}

export interface ModelStep extends NodeStep {
  /** Defaults to `normal`. */
  readonly temperature?: Temperature;
  /** Defaults to `file`. */
  readonly lod?: Lod;
}

export type Verdict =
  | { readonly kind: "accept" }
  | { readonly kind: "missing-candidate"; readonly candidate: Approach }
  /** With no candidate named, every one lacks the path. */
  | { readonly kind: "missing-path"; readonly path: string; readonly candidateId?: string | null };

export interface ChildDraft {
  readonly kind: Exclude<NodeKind, "root">;
  /** A hunk or a virtual node has its parent's by default. */
  readonly path?: string | null;
  readonly lod?: Lod;
  readonly reason: string;
  readonly obligations?: readonly string[];
}

export type Route =
  | { readonly intent: "develop"; readonly instruction: string }
  | { readonly intent: "explain"; readonly instruction: string };

export type Routing = Route | { readonly intent: "choose"; readonly readings: readonly Route[] };

export type Operation =
  | "generate-domain"
  | "challenge-domain"
  | "refine-node"
  | "draft-patch"
  | "draft-patches"
  | "repair-patch"
  | "extend-patch"
  | "revise-plan"
  | "review-uses"
  | "explain-project"
  | "route-message";

export interface ModelContext {
  readonly taskId: string;
  readonly objective: string;
  readonly node: Pick<PlanNode, "id" | "kind" | "path" | "reason">;
  readonly constraints: readonly string[];
  readonly obligations: readonly string[];
  /** Approaches that mustn't be offered again. */
  readonly rejections: readonly (Approach & { readonly reason?: string })[];
  readonly lockedPaths: readonly string[];
  readonly allowedPaths: readonly string[];
  /** What the plan's other files are to do, with their patches while there is room. */
  readonly others: readonly {
    readonly nodeId?: string;
    readonly path: string;
    readonly reason: string;
    readonly patch?: string;
    readonly isApplied?: boolean;
  }[];
  /** The code, rules and doctrine for the node's paths, as Markdown. Empty without a source. */
  readonly packet: string;
  /** How many more times the model may answer with lookups. Absent if it may not. */
  readonly lookupsLeft?: number;
  /** What its lookups have found, as Markdown. */
  readonly lookedUp?: string;
  /** What was wrong with its last answer, which is in `unusableReply`. */
  readonly problem?: string;
  /** What only some operations have, such as `candidates`, `patch`, `failure` or `message`. */
  readonly [more: string]: unknown;
}

export interface ModelCall {
  readonly operation: Operation;
  readonly context: ModelContext;
  readonly temperature: Temperature;
  readonly lod: Lod;
  readonly signal?: AbortSignal;
}

export interface ModelRuntime {
  /** The value is checked by the kernel. It may be JSON text, or for a patch, a raw diff. */
  call(request: ModelCall): Promise<{ readonly value: unknown }>;
}

export interface RepositorySource {
  /** A file's exact text. Undefined if there is none. */
  read(path: string): Promise<string | undefined>;
  readonly redact?: Redact;
  /** Markdown of at most `budget` tokens. A path may be a folder, or not exist yet. */
  packet?(request: {
    readonly task: string;
    readonly paths: readonly string[];
    readonly budget: number;
    readonly signal?: AbortSignal;
  }): Promise<string>;
  /** Answers what a model asks, such as `refs Cart.total`, in at most `budget` tokens of Markdown. */
  lookUp?(request: {
    readonly lookups: readonly string[];
    readonly budget: number;
    readonly signal?: AbortSignal;
  }): Promise<string>;
  /** The uses that these changes, which aren't written, would break if all were. */
  findBrokenUses?(
    changes: readonly FileChange[],
    options: { readonly signal?: AbortSignal },
  ): Promise<BrokenUses>;
  /** The rules that a change to a file must follow, a line each. */
  rulesFor?(path: string): Promise<readonly string[]>;
  /** The narrowest commands that test a change to these files. */
  proofFor?(paths: readonly string[]): Promise<readonly ProofCommand[]>;
  /** Is told what became of each command that was run. */
  recordRun?(command: ProofCommand, outcome: "passed" | "failed" | "did_not_start"): Promise<void>;
  /** Rejects if git wouldn't apply a diff to this text of the file. */
  check?(diff: string, file: { readonly path: string; readonly before?: string }): Promise<void>;
}

export interface Host {
  /** Without one there are no files, so a patch can only create one. */
  readonly source?: RepositorySource;
  /** Of each packet, in tokens. Defaults to 8,000. */
  readonly budget?: number;
  readonly signal?: AbortSignal;
}
