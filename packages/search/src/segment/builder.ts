import type { DefinedName, SegmentBuilder } from "../contract.js";
import { exactTerm, splitWord } from "../terms/terms.js";
import { enlarge, toCharacters, toText, WordTable } from "../terms/word-table.js";
import { CLOSE, decodeTerm, encodeTerm, LINE_END, NAMED, OPEN } from "./format.js";
import { SegmentWriter } from "./writer.js";

/** Needs no storage, so that each worker thread can build a segment of its own. */
export function createSegmentBuilder(): SegmentBuilder {
  const writer = new SegmentWriter();
  const { stream } = writer;
  const counts = new TermCounts();
  const words = new WordTable((word) => {
    const { parts, whole } = splitWord(word);
    const codes: number[] = [];
    for (let at = 0; at < parts.length; at++) codes.push(encodeTerm(writer.termId(parts[at] ?? ""), false));
    if (whole) codes.push(encodeTerm(writer.termId(whole), true));
    return codes;
  });

  // One function writes both fields, so that V8 can inline it in the loop over words.
  let field = BODY;
  function writeCode(code: number): void {
    stream.varint(code);
    counts.add(decodeTerm(code), field);
  }

  function open({ name }: DefinedName): void {
    const characters = toCharacters(name);
    stream.varint(OPEN);
    field = SYMBOLS;
    writeCode(encodeTerm(writer.termId(exactTerm(toText(characters))), true));
    words.readLine(characters, 0, writeCode);
    field = BODY;
    stream.varint(NAMED);
  }

  return {
    get bytesUsed() {
      return writer.bytesUsed + words.bytesUsed;
    },
    add({ key, text, definitions }) {
      const document = writer.addDocument(key, "");
      const characters = toCharacters(text);
      const waiting = definitions.toReversed();
      const ends: number[] = [];
      for (let line = 1, at = 0; at <= text.length; line++) {
        for (let next = waiting.at(-1); next && next.start_line <= line; next = waiting.at(-1)) {
          open(next);
          ends.push(next.end_line);
          waiting.pop();
        }
        at = words.readLine(characters, at, writeCode) + 1;
        for (; (ends.at(-1) ?? Number.POSITIVE_INFINITY) <= line; ends.pop()) stream.varint(CLOSE);
        stream.varint(LINE_END);
      }
      counts.moveTo(writer, document);
    },
    finish: () => writer.finish(),
  };
}

const BODY = 0;
const SYMBOLS = 1;

/** How often one document has each term. */
class TermCounts {
  /** Two numbers for each term, one for each field. */
  #counts = new Int32Array(1 << 10);
  readonly #terms: number[] = [];

  add(term: number, field: number): void {
    if (2 * term >= this.#counts.length) this.#counts = enlarge(this.#counts, 4 * term);
    const counts = this.#counts;
    if (counts[2 * term + BODY] === 0 && counts[2 * term + SYMBOLS] === 0) this.#terms.push(term);
    counts[2 * term + field] = (counts[2 * term + field] ?? 0) + 1;
  }

  moveTo(writer: SegmentWriter, document: number): void {
    const counts = this.#counts;
    for (const term of this.#terms) {
      writer.addPosting(term, document, counts[2 * term + BODY] ?? 0, counts[2 * term + SYMBOLS] ?? 0);
      counts[2 * term + BODY] = 0;
      counts[2 * term + SYMBOLS] = 0;
    }
    this.#terms.length = 0;
  }
}
