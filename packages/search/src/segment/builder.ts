import type { DefinedName, SegmentBuilder } from "../contract.js";
import { exactTerm, splitWord, wordsOf } from "../terms/terms.js";
import { CLOSE, codeOf, LINE_END, NAMED, OPEN, termIn } from "./format.js";
import { SegmentWriter } from "./writer.js";

/** Needs no storage, so that each worker thread can build a segment of its own. */
export function createSegmentBuilder(): SegmentBuilder {
  const writer = new SegmentWriter();
  const { stream } = writer;
  const codesByWord = new Map<string, number[]>();
  let document = 0;

  function codesOf(word: string): number[] {
    let codes = codesByWord.get(word);
    if (!codes) {
      const copy = detached(word);
      const { parts, whole } = splitWord(copy);
      codes = parts.map((part) => codeOf(writer.termId(part), false));
      if (whole) codes.push(codeOf(writer.termId(whole), true));
      codesByWord.set(copy, codes);
    }
    return codes;
  }

  function write(codes: readonly number[], inBody: 0 | 1): void {
    for (const code of codes) {
      stream.varint(code);
      writer.count(termIn(code), document, inBody, 1 - inBody);
    }
  }

  function open({ name }: DefinedName): void {
    stream.varint(OPEN);
    write([codeOf(writer.termId(detached(exactTerm(name))), true), ...wordsOf(name).flatMap(codesOf)], 0);
    stream.varint(NAMED);
  }

  return {
    get bytesUsed() {
      return writer.bytesUsed + codesByWord.size * 150;
    },
    add({ key, text, definitions, payload }) {
      document = writer.addDocument(key, payload);
      const waiting = definitions.toSorted((left, right) => left.start_line - right.start_line).reverse();
      const ends: number[] = [];
      const lines = text.split("\n");
      for (let line = 1; line <= lines.length; line++) {
        for (let next = waiting.at(-1); next && next.start_line <= line; next = waiting.at(-1)) {
          open(next);
          ends.push(next.end_line);
          waiting.pop();
        }
        for (const word of wordsOf(lines[line - 1] ?? "")) write(codesOf(word), 1);
        for (; (ends.at(-1) ?? Number.POSITIVE_INFINITY) <= line; ends.pop()) stream.varint(CLOSE);
        stream.varint(LINE_END);
      }
    },
    finish: () => writer.finish(),
  };
}

/** A substring keeps its whole file alive in V8; a copy doesn't. */
function detached(text: string): string {
  return Buffer.from(text).toString();
}
