import { mergeSegments } from "../segment/merge.js";
import type { Segment } from "../segment/segment.js";
import type { SegmentStore } from "./segment-store.js";

/** Every term is looked up in every segment. Small ones, which edits leave, are merged sooner, as that costs little. */
const MOST_SEGMENTS = { small: 4, all: 24 };
const SMALL_BYTES = 256 * 1024;
const SEGMENTS_PER_MERGE = 8;
/** Sizes are counted in terms. This much unused content is always tolerated. */
const SLACK = 20_000;
const DOCUMENT_OVERHEAD = 20;

/**
 * Bounds the number of segments, and the content that the current view doesn't use. Some of
 * that is kept, newest first, since it belongs to other branches and worktrees.
 */
export function compact(store: SegmentStore, used: ReadonlySet<string>): void {
  const merge = (segments: readonly Segment[], keep: (key: string) => boolean) => {
    store.add(mergeSegments(segments, keep));
    store.remove(segments);
  };

  const documents = store.segments.flatMap((segment) =>
    segment.keys().map((key, at) => ({ key, size: segment.lengthOf(at, "body") + DOCUMENT_OVERHEAD })),
  );
  const unused = documents.filter(({ key }) => !used.has(key));
  const allowance = totalSize(documents) - totalSize(unused) + SLACK;
  const small = store.segments.filter(({ size }) => size < SMALL_BYTES);

  if (totalSize(unused) > 2 * allowance) {
    const kept = new Set(used);
    let room = allowance;
    for (const { key, size } of unused.reverse()) {
      room -= size;
      if (room >= 0) kept.add(key);
    }
    merge([...store.segments], (key) => kept.has(key));
  } else if (small.length > MOST_SEGMENTS.small) {
    merge(small, () => true);
  } else if (store.segments.length > MOST_SEGMENTS.all) {
    const smallest = store.segments
      .toSorted((left, right) => left.size - right.size)
      .slice(0, SEGMENTS_PER_MERGE);
    merge(
      store.segments.filter((segment) => smallest.includes(segment)),
      () => true,
    );
  }
}

function totalSize(documents: readonly { size: number }[]): number {
  return documents.reduce((sum, { size }) => sum + size, 0);
}
