/** A follow-up: something that the user asked of a plan after it was started. */
export interface PlanRequest {
  readonly id: string;
  /** The node that it was said of. */
  readonly nodeId: string;
  readonly text: string;
  /** It is `met` once every node that it was found to bear on has changed. Only a user withdraws it. */
  readonly status: "open" | "met" | "withdrawn";
  /** The nodes that have still to change. One may have been dropped since. */
  readonly waiting: readonly { readonly nodeId: string; readonly instruction: string }[];
  /** What a model said of it, such as why nothing can be changed for it. */
  readonly note?: string;
}

/** One thing that a request needs of the plan. */
export type PlanChange =
  /** The node's patch is written anew. If it is applied, the node gets a further one. */
  | { readonly kind: "amend"; readonly nodeId: string; readonly instruction: string }
  | { readonly kind: "add"; readonly path: string; readonly instruction: string }
  | { readonly kind: "drop"; readonly nodeId: string };
