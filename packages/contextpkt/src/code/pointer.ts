import type { Definition, Span } from "@gromit/fact/contract";

/** Code that a task names outright, and that needs no ranking. */
export interface Pointer {
  readonly path: string;
  /** Markdown, where the search's own reasons wouldn't say it. */
  readonly why?: string;
  /** Whole definitions are shown around these lines. Without any, the file's likeliest are. */
  readonly around?: Span;
  /** Just these lines are shown. */
  readonly only?: readonly Span[];
  /** No other code of the file is shown for having the task's words. */
  readonly isEnough?: boolean;
  /** Set if the task gives its name, with how many files may use it. */
  readonly named?: { readonly definition: Definition; readonly holders: number };
}

export function toSpan({ start_line, end_line }: Pick<Definition, "start_line" | "end_line">): Span {
  return { start: start_line, end: end_line };
}
