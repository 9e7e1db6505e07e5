import { ByteReader } from "../segment/bytes.js";
import { CLOSE, FIRST_TERM, isWhole, LINE_END, NAMED, OPEN, termIn } from "../segment/format.js";
import type { Vocabulary } from "./vocabulary.js";

export interface MatchedDefinition {
  readonly start: number;
  end: number;
  readonly parent?: MatchedDefinition;
  /** The place of its exact name in the vocabulary, or 0. */
  readonly exact: number;
  /** The places of its name's parts, with 0 for each that the query lacks. */
  readonly parts: readonly number[];
  /** The place of its name as one term, or 0. */
  readonly whole: number;
}

/** Where one file has a query's terms and phrases. */
export interface Matches {
  /** Places in the vocabulary, in the file's order. */
  readonly hits: readonly number[];
  /** By line number: how many hits, and how many terms in all, the file has up to that line's end. */
  readonly hitsThrough: readonly number[];
  readonly termsThrough: readonly number[];
  readonly definitions: readonly MatchedDefinition[];
}

/** Reads a stream once. `places` leads from the terms in it to the vocabulary. */
export function scan(stream: Uint8Array, places: Uint32Array, vocabulary: Vocabulary): Matches {
  const [hits, hitsThrough, termsThrough]: [number[], number[], number[]] = [[], [0], [0]];
  const definitions: MatchedDefinition[] = [];
  let open: MatchedDefinition | undefined;
  let terms = 0;
  // The runs of one, two and three terms that end just before the next one.
  let [one, two, three] = [0, 0, 0];

  for (const codes = new ByteReader(stream); !codes.done; ) {
    const code = codes.varint();
    if (code >= FIRST_TERM) {
      const place = places[termIn(code)] ?? 0;
      terms++;
      if (place) hits.push(place);
      if (isWhole(code)) continue;
      const four = place && three && vocabulary.extend(three, place);
      three = place && two && vocabulary.extend(two, place);
      two = place && one && vocabulary.extend(one, place);
      one = place;
      if (two) hits.push(two);
      if (three) hits.push(three);
      if (four) hits.push(four);
    } else if (code === LINE_END) {
      hitsThrough.push(hits.length);
      termsThrough.push(terms);
    } else if (code === OPEN) {
      open = readDefinition(codes, places, hitsThrough.length, open);
      definitions.push(open);
    } else if (code === CLOSE && open) {
      open.end = hitsThrough.length;
      open = open.parent;
    }
  }
  return { hits, hitsThrough, termsThrough, definitions };
}

function readDefinition(
  codes: ByteReader,
  places: Uint32Array,
  line: number,
  parent?: MatchedDefinition,
): MatchedDefinition {
  const exact = places[termIn(codes.varint())] ?? 0;
  const parts: number[] = [];
  let whole = 0;
  for (let code = codes.varint(); code > NAMED; code = codes.varint()) {
    if (isWhole(code)) whole = places[termIn(code)] ?? 0;
    else parts.push(places[termIn(code)] ?? 0);
  }
  return { start: line, end: line, parent, exact, parts, whole };
}
