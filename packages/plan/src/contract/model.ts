import type { Approach, Lod, PlanNode, Temperature } from "./task.js";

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
  /** How many tokens a prompt may have, beside the answer. Packets and lookups are made to fit. */
  getPromptLimit?(operation: Operation): Promise<number | undefined>;
}
