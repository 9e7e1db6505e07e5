import { ByteReader } from "./bytes.js";
import { decodeTerm, encodeTerm, FIRST_TERM, isWhole } from "./format.js";
import type { Segment } from "./segment.js";
import { SegmentWriter } from "./writer.js";

/** One segment with the documents of several, in their order, each once. Nothing is analysed again. */
export function mergeSegments(segments: readonly Segment[], keep: (key: string) => boolean): Uint8Array {
  const writer = new SegmentWriter();
  const written = new Set<string>();

  for (const segment of segments) {
    const terms = segment.allTerms();
    // Entered on first use, so that a term leaves with its last document.
    const ids = new Int32Array(terms.length).fill(-1);
    function renumber(old: number): number {
      if (ids[old] === -1) ids[old] = writer.termId(terms[old]?.text ?? "");
      return ids[old] ?? 0;
    }

    const renumbered = segment.keys().map((key, old) => {
      if (written.has(key) || !keep(key)) return undefined;
      written.add(key);
      const document = writer.addDocument(key, segment.payloadOf(old));
      for (const stream = new ByteReader(segment.streamOf(old)); !stream.done; ) {
        const code = stream.varint();
        writer.stream.varint(
          code < FIRST_TERM ? code : encodeTerm(renumber(decodeTerm(code)), isWhole(code)),
        );
      }
      return document;
    });
    for (const term of terms) {
      term.visit((old, inBody, inSymbols) => {
        const document = renumbered[old];
        if (document !== undefined) writer.addPosting(renumber(term.id), document, inBody, inSymbols);
      });
    }
  }
  return writer.finish();
}
