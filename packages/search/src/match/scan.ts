import { decodeVarints } from "../segment/bytes.js";
import { CLOSE, decodeTerm, FIRST_TERM, isWhole, LINE_END, NAMED, OPEN } from "../segment/format.js";
import type { Vocabulary } from "./vocabulary.js";

export interface MatchedDefinition {
  readonly start: number;
  end: number;
  readonly parent: MatchedDefinition | undefined;
  hasChildren: boolean;
  /** The place of its exact name in the vocabulary, or 0. */
  readonly exact: number;
  /** How many parts its name has. */
  readonly partCount: number;
  /** The places of those parts that the query has. */
  readonly matchedParts: readonly number[];
  /** The place of its name as one term, or 0. */
  readonly whole: number;
}

/** Where one file has a query's terms and phrases. */
export interface Matches {
  /** Places in the vocabulary, in the file's order. */
  readonly hits: Uint32Array;
  /** The hits that are phrases. */
  readonly phrases: readonly number[];
  /** By line number: how many hits, and how many terms in all, the file has up to that line's end. */
  readonly hitsThrough: Uint32Array;
  readonly termsThrough: Uint32Array;
  readonly definitions: readonly MatchedDefinition[];
}

/** A term is a hit, and so are the phrases of two, three and four terms that end with it. */
const MAX_HITS_PER_TERM = 4;

/**
 * Finds a query's terms in streams. A search passes about a million codes through here, often in a new
 * process. So each loop is a small function, which V8 compiles early, and the buffers serve every file.
 */
export class Scanner {
  readonly #vocabulary: Vocabulary;
  #buffers = createBuffers(0);

  constructor(vocabulary: Vocabulary) {
    this.#vocabulary = vocabulary;
  }

  /** `places` leads from the terms in the stream to the vocabulary. */
  scan(stream: Uint8Array, places: Uint32Array): Matches {
    if (stream.length > this.#buffers.codes.length) this.#buffers = createBuffers(2 * stream.length);
    const { codes, hits, hitsThrough, termsThrough } = this.#buffers;
    const codeCount = decodeVarints(stream, codes);
    const found: Found = {
      hits,
      hitsThrough,
      termsThrough,
      phrases: [],
      marks: [],
      hitCount: 0,
      lineCount: 0,
    };
    findHits(codes, codeCount, places, this.#vocabulary, found);
    return {
      hits: hits.slice(0, found.hitCount),
      phrases: found.phrases,
      hitsThrough: hitsThrough.slice(0, found.lineCount + 1),
      termsThrough: termsThrough.slice(0, found.lineCount + 1),
      definitions: readDefinitions(codes.subarray(0, codeCount), places, found.marks),
    };
  }
}

function createBuffers(codeCount: number) {
  return {
    codes: new Uint32Array(codeCount),
    hits: new Uint32Array(MAX_HITS_PER_TERM * codeCount),
    hitsThrough: new Uint32Array(codeCount + 1),
    termsThrough: new Uint32Array(codeCount + 1),
  };
}

interface Found {
  readonly hits: Uint32Array;
  readonly hitsThrough: Uint32Array;
  readonly termsThrough: Uint32Array;
  readonly phrases: number[];
  /** Two numbers for each start or end of a definition: where its code is, and its line. */
  readonly marks: number[];
  hitCount: number;
  lineCount: number;
}

function findHits(
  codes: Uint32Array,
  codeCount: number,
  places: Uint32Array,
  vocabulary: Vocabulary,
  found: Found,
): void {
  const { hits, hitsThrough, termsThrough, phrases, marks } = found;
  let hitCount = 0;
  let termCount = 0;
  let lineCount = 0;
  // The runs of one, two and three terms that end just before the next one.
  let one = 0;
  let two = 0;
  let three = 0;

  for (let at = 0; at < codeCount; at++) {
    const code = codes[at] ?? 0;
    if (code >= FIRST_TERM) {
      const place = places[decodeTerm(code)] ?? 0;
      termCount++;
      if (place) hits[hitCount++] = place;
      if (isWhole(code)) continue;
      const four = place && three && vocabulary.extend(three, place);
      three = place && two && vocabulary.extend(two, place);
      two = place && one && vocabulary.extend(one, place);
      one = place;
      // The end of a longer phrase is a phrase too, so without a pair there is none.
      if (!two) continue;
      for (const phrase of [two, three, four]) {
        if (!phrase) break;
        hits[hitCount++] = phrase;
        phrases.push(phrase);
      }
    } else if (code === LINE_END) {
      lineCount++;
      hitsThrough[lineCount] = hitCount;
      termsThrough[lineCount] = termCount;
    } else {
      marks.push(at, lineCount + 1);
      if (code === OPEN) while (at < codeCount && codes[at] !== NAMED) at++;
    }
  }
  found.hitCount = hitCount;
  found.lineCount = lineCount;
}

function readDefinitions(codes: Uint32Array, places: Uint32Array, marks: readonly number[]) {
  const definitions: MatchedDefinition[] = [];
  let open: MatchedDefinition | undefined;
  for (let mark = 0; mark < marks.length; mark += 2) {
    const at = marks[mark] ?? 0;
    const line = marks[mark + 1] ?? 0;
    if (codes[at] === OPEN) {
      if (open) open.hasChildren = true;
      open = readDefinition(codes, at + 1, places, line, open);
      definitions.push(open);
    } else if (codes[at] === CLOSE && open) {
      open.end = line;
      open = open.parent;
    }
  }
  return definitions;
}

function readDefinition(
  codes: Uint32Array,
  nameAt: number,
  places: Uint32Array,
  line: number,
  parent: MatchedDefinition | undefined,
): MatchedDefinition {
  const exact = places[decodeTerm(codes[nameAt] ?? 0)] ?? 0;
  const matchedParts: number[] = [];
  let partCount = 0;
  let whole = 0;
  for (let at = nameAt + 1; (codes[at] ?? NAMED) > NAMED; at++) {
    const code = codes[at] ?? 0;
    const place = places[decodeTerm(code)] ?? 0;
    if (isWhole(code)) {
      whole = place;
    } else {
      partCount++;
      if (place) matchedParts.push(place);
    }
  }
  return { start: line, end: line, parent, hasChildren: false, exact, partCount, matchedParts, whole };
}
