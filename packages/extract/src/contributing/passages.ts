import { type Block, toPlainText, withoutDecoration } from "@gromit/text/internal/prose";

/** A paragraph, a list, or a paragraph with the list that follows it. */
export interface Passage {
  /** Those that it stands under, outermost first, without the page's title. */
  readonly headings: readonly string[];
  readonly paragraph?: Block;
  readonly items: Block[];
  /** The code that stands right below a paragraph or an item. */
  readonly codeAfter: Map<Block, Block>;
}

export function readPassages(blocks: readonly Block[]): Passage[] {
  const title = findTitle(blocks);
  const passages: Passage[] = [];
  let sections: { readonly depth: number; readonly text: string }[] = [];
  let open: Passage | undefined;
  const start = (paragraph?: Block): Passage => {
    const passage = {
      headings: sections.map(({ text }) => text),
      paragraph,
      items: [],
      codeAfter: new Map(),
    };
    passages.push(passage);
    return passage;
  };

  for (const [index, block] of blocks.entries()) {
    const previous = blocks[index - 1];
    if (block.kind === "heading" && block !== title) {
      sections = [
        ...sections.filter(({ depth }) => depth < block.depth),
        { ...block, text: readLabel(block) },
      ];
      open = undefined;
    } else if (block.kind === "code" && previous) {
      open?.codeAfter.set(previous, block);
    } else if (block.kind === "paragraph") {
      const isInItem = block.depth > 0 && open !== undefined && open.items.length > 0;
      if (!isInItem) open = start(block);
    } else if (block.kind === "item" && isListLabel(block, blocks[index + 1])) {
      open = start({ ...block, kind: "paragraph" });
    } else if (block.kind === "item") {
      const endsInnerList =
        open?.paragraph?.depth === block.depth && (open.items[0]?.depth ?? 0) > block.depth;
      if (!open || (endsInnerList && previous?.kind === "item")) open = start();
      open.items.push(block);
    }
  }
  return passages;
}

/** A first heading that no other matches in level. */
function findTitle(blocks: readonly Block[]): Block | undefined {
  const [first, ...others] = blocks.filter(({ kind }) => kind === "heading");
  return first?.depth === 1 && others.every(({ depth }) => depth > 1) ? first : undefined;
}

/** An item that opens a list of its own, as in "- Before you push:". */
function isListLabel(item: Block, next: Block | undefined): boolean {
  return (
    next?.kind === "item" && next.depth > item.depth && item.depth === 0 && readLabel(item).endsWith(":")
  );
}

function readLabel({ text }: Block): string {
  return withoutDecoration(toPlainText(text));
}
