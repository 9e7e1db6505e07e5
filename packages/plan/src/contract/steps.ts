import type { Approach, Lod, NodeKind, Temperature } from "./task.js";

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
