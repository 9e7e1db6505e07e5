import type { Segment } from "./segment.js";
import { SegmentWriter } from "./writer.js";

/** One segment with the documents of several, in their order, each once. Nothing is analysed again. */
export function mergeSegments(segments: readonly Segment[], keep: (key: string) => boolean): Uint8Array {
  const writer = new SegmentWriter();
  const written = new Set<string>();
  for (const segment of segments) {
    const renumbered = segment.keys().map((key, document) => {
      if (written.has(key) || !keep(key)) return undefined;
      written.add(key);
      return writer.addDocument(key, segment.payloadOf(document));
    });
    segment.visitAllPostings((term) => {
      // Entered on first use, so that a term leaves with its last document.
      let id: number | undefined;
      return (document, inBody, inSymbols) => {
        const kept = renumbered[document];
        if (kept === undefined) return;
        id ??= writer.termId(term);
        writer.count(id, kept, inBody, inSymbols);
      };
    });
  }
  return writer.finish();
}
