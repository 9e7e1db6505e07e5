export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Divides a box among items by their lines, in rows that keep each part near a square. */
export function squarify<Item extends { readonly lines: number }>(
  items: readonly Item[],
  box: Box,
): [Item, Box][] {
  const placed: [Item, Box][] = [];
  const scale = (box.width * box.height) / sumLines(items);
  let free = box;
  for (let start = 0, end = 1; start < items.length; start = end++) {
    const isWide = free.width >= free.height;
    const side = isWide ? free.height : free.width;
    const computeDepth = (row: readonly Item[]) => (sumLines(row) * scale) / side;
    const worstRatio = (row: readonly Item[]) => {
      const square = computeDepth(row) ** 2;
      return Math.max(
        ...row.map(({ lines }) => Math.max(square / (lines * scale), (lines * scale) / square)),
      );
    };
    while (
      end < items.length &&
      worstRatio(items.slice(start, end + 1)) <= worstRatio(items.slice(start, end))
    )
      end++;

    const row = items.slice(start, end);
    const depth = computeDepth(row);
    let { x, y } = free;
    for (const item of row) {
      const length = (item.lines * scale) / depth;
      placed.push([
        item,
        isWide ? { x, y, width: depth, height: length } : { x, y, width: length, height: depth },
      ]);
      if (isWide) y += length;
      else x += length;
    }
    free = isWide
      ? { ...free, x: free.x + depth, width: free.width - depth }
      : { ...free, y: free.y + depth, height: free.height - depth };
  }
  return placed;
}

export function sumLines(items: readonly { readonly lines: number }[]): number {
  return items.reduce((sum, { lines }) => sum + lines, 0);
}
