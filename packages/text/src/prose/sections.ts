import type { Block } from "./blocks.js";
import { withoutDecoration } from "./description.js";
import { withoutMarkup } from "./markup.js";

/** A heading's words, without markup, emoji, a number or a last colon. */
export function readHeading({ text }: Pick<Block, "text">): string {
  return withoutDecoration(withoutMarkup(text))
    .replace(/^\d[\d.]*\. /, "")
    .replace(/:$/, "");
}

/** The first heading whose words are wanted, with all that stands under it. */
export function findSection(blocks: readonly Block[], isWanted: (title: string) => boolean): Block[] {
  const start = blocks.findIndex((block) => block.kind === "heading" && isWanted(readHeading(block)));
  const heading = blocks[start];
  if (!heading) return [];
  const end = blocks.findIndex(
    ({ kind, depth }, at) => at > start && kind === "heading" && depth <= heading.depth,
  );
  return blocks.slice(start, end === -1 ? undefined : end);
}
