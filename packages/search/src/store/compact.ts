import { mergeSegments } from "../segment/merge.js";
import type { Segment } from "../segment/segment.js";
import { NOWHERE, type Placement } from "./placement.js";
import type { SegmentStore } from "./segment-store.js";

/** A query looks each term up in every segment that it uses. Small ones, which edits leave, are merged sooner, as that costs little. */
const MOST_SEGMENTS = { small: 4, all: 24 };
const SMALL_BYTES = 256 * 1024;
const SEGMENTS_PER_MERGE = 8;
/** Sizes are counted in terms. This much unused content is always tolerated. */
const SLACK = 20_000;
const DOCUMENT_OVERHEAD = 20;

/**
 * Bounds the number of segments, and the content that the current view doesn't use. Some of
 * that is kept, newest first, since it belongs to other branches and worktrees. Says whether it changed anything.
 */
export function compact(
  store: SegmentStore,
  placement: Placement,
  { isAfterEdits }: { isAfterEdits: boolean },
): boolean {
  const merge = (segments: readonly Segment[], keep: (key: string) => boolean = () => true) => {
    store.add(mergeSegments(segments, keep));
    store.remove(segments);
    return true;
  };

  const crowded = chooseCrowded(store.segments, placement);
  // Measuring visits every file. Each edit adds a segment, so a merge is never far off.
  if (isAfterEdits && crowded.length === 0) return false;
  const { usedSize, unused } = measureUse(store.segments, placement);
  const allowance = usedSize + SLACK;
  if (unused.reduce((sum, { size }) => sum + size, 0) > 2 * allowance) {
    const dropped = chooseDropped(unused, allowance, listUsedKeys(store.segments, placement));
    return merge([...store.segments], (key) => !dropped.has(key));
  }
  return crowded.length > 0 && merge(crowded);
}

/** The segments to merge because there are too many, if there are. */
function chooseCrowded(segments: readonly Segment[], { segmentOf }: Placement): Segment[] {
  const small = segments.filter(({ size }, place) => size < SMALL_BYTES && segmentOf.includes(place));
  if (small.length > MOST_SEGMENTS.small) return small;
  if (segments.length <= MOST_SEGMENTS.all) return [];
  const smallest = segments.toSorted((left, right) => left.size - right.size).slice(0, SEGMENTS_PER_MERGE);
  return segments.filter((segment) => smallest.includes(segment));
}

interface Unused {
  readonly segment: Segment;
  readonly document: number;
  readonly size: number;
}

function measureUse(segments: readonly Segment[], { segmentOf, documentOf }: Placement) {
  const isUsed = segments.map(({ documentCount }) => new Uint8Array(documentCount));
  for (let file = 0; file < segmentOf.length; file++) {
    const marks = isUsed[segmentOf[file] ?? NOWHERE];
    if (marks) marks[documentOf[file] ?? 0] = 1;
  }

  let usedSize = 0;
  const unused: Unused[] = [];
  for (const [place, segment] of segments.entries()) {
    const { lengths, documentCount } = segment;
    const marks = isUsed[place];
    for (let document = 0; document < documentCount; document++) {
      const size = (lengths[2 * document] ?? 0) + DOCUMENT_OVERHEAD;
      if (marks?.[document]) usedSize += size;
      else unused.push({ segment, document, size });
    }
  }
  return { usedSize, unused };
}

function listUsedKeys(segments: readonly Segment[], { segmentOf, documentOf }: Placement): Set<string> {
  return new Set(
    Array.from(segmentOf, (segment, file) => segments[segment]?.keys()[documentOf[file] ?? 0] ?? ""),
  );
}

/** The oldest, until the rest fits. A second copy of a used document is unused, but its key must stay. */
function chooseDropped(unused: readonly Unused[], allowance: number, used: ReadonlySet<string>): Set<string> {
  const dropped = new Set<string>();
  let room = allowance;
  for (const { segment, document, size } of unused.toReversed()) {
    const key = segment.keys()[document] ?? "";
    room -= size;
    if (room < 0 && !used.has(key)) dropped.add(key);
  }
  return dropped;
}
