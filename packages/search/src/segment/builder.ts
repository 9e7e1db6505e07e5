import type { DefinedName, SegmentBuilder } from "../contract.js";
import { exactTerm, splitWord } from "../terms/terms.js";
import { detached, WordTable } from "../terms/word-table.js";
import { CLOSE, codeOf, decodeTerm, LINE_END, NAMED, OPEN } from "./format.js";
import { SegmentWriter } from "./writer.js";

const BYTES_PER_WORD = 200;

/** Needs no storage, so that each worker thread can build a segment of its own. */
export function createSegmentBuilder(): SegmentBuilder {
  const writer = new SegmentWriter();
  const { stream } = writer;
  const words = new WordTable((word) => {
    const { parts, whole } = splitWord(word);
    const codes = parts.map((part) => codeOf(writer.termId(part), false));
    return whole ? [...codes, codeOf(writer.termId(whole), true)] : codes;
  });
  let document = 0;

  const writerFor = (inBody: 0 | 1) => (codes: readonly number[]) => {
    for (const code of codes) {
      stream.varint(code);
      writer.count(decodeTerm(code), document, inBody, 1 - inBody);
    }
  };
  const [writeBody, writeName] = [writerFor(1), writerFor(0)];

  function open({ name }: DefinedName): void {
    stream.varint(OPEN);
    writeName([codeOf(writer.termId(detached(exactTerm(name))), true)]);
    words.readLine(name, 0, writeName);
    stream.varint(NAMED);
  }

  return {
    get bytesUsed() {
      return writer.bytesUsed + words.size * BYTES_PER_WORD;
    },
    add({ key, text, definitions }) {
      document = writer.addDocument(key, "");
      const waiting = definitions.toReversed();
      const ends: number[] = [];
      for (let line = 1, at = 0; at <= text.length; line++) {
        for (let next = waiting.at(-1); next && next.start_line <= line; next = waiting.at(-1)) {
          open(next);
          ends.push(next.end_line);
          waiting.pop();
        }
        at = words.readLine(text, at, writeBody) + 1;
        for (; (ends.at(-1) ?? Number.POSITIVE_INFINITY) <= line; ends.pop()) stream.varint(CLOSE);
        stream.varint(LINE_END);
      }
    },
    finish: () => writer.finish(),
  };
}
