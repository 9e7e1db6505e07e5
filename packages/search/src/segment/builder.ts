import type { SegmentBuilder } from "../contract.js";
import { termsOfWord, wordsOf } from "../terms/terms.js";
import { SegmentWriter } from "./writer.js";

/** Needs no storage, so that each worker thread can build a segment of its own. */
export function createSegmentBuilder(): SegmentBuilder {
  const writer = new SegmentWriter();
  const idsByWord = new Map<string, number[]>();

  function idsOf(word: string): number[] {
    let ids = idsByWord.get(word);
    if (!ids) {
      // A substring keeps its whole file alive in V8; a copy doesn't.
      const copy = Buffer.from(word).toString();
      ids = termsOfWord(copy).map((term) => writer.termId(term));
      idsByWord.set(copy, ids);
    }
    return ids;
  }

  return {
    get bytesUsed() {
      return writer.bytesUsed + idsByWord.size * 150;
    },
    add({ key, text, symbols, payload }) {
      const document = writer.addDocument(key, payload);
      for (const word of wordsOf(text)) for (const id of idsOf(word)) writer.count(id, document, 1, 0);
      for (const word of symbols.flatMap(wordsOf))
        for (const id of idsOf(word)) writer.count(id, document, 0, 1);
    },
    finish: () => writer.finish(),
  };
}
