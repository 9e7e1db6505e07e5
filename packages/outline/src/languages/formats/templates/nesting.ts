import type { NamedSpan } from "@gromit/text/internal/source";

/** A tag that opens or closes a part of a template. */
export interface Tag {
  readonly action: "open" | "close" | "whole";
  /** For one that defines something. */
  readonly defined?: { readonly name: string; readonly kind: string };
  readonly start: number;
  readonly end: number;
}

/** Gives each definition the lines up to its closing tag. One that is never closed has only its own tag. */
export function nestTags(tags: readonly Tag[]): NamedSpan[] {
  const spans: NamedSpan[] = [];
  const open: ({ end: number } | undefined)[] = [];
  let depth = 0;
  for (const { action, defined, start, end } of tags) {
    if (action === "close") {
      const closed = open.pop();
      if (closed) closed.end = end;
      if (closed) depth--;
      continue;
    }
    const span = defined && { ...defined, start, end, depth };
    if (span) spans.push(span);
    if (action === "open") open.push(span);
    if (action === "open" && span) depth++;
  }
  return spans;
}
