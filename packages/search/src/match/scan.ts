import { decodeVarints } from "../segment/bytes.js";
import { CLOSE, decodeTerm, FIRST_TERM, isWhole, LINE_END, NAMED, OPEN } from "../segment/format.js";
import { PhraseFinder } from "./phrase-finder.js";
import { MAX_PHRASE_LENGTH, type Vocabulary } from "./vocabulary.js";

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

/** A term is a hit, and so is each phrase that ends with it. */
const MAX_HITS_PER_TERM = MAX_PHRASE_LENGTH;

/** Scratch space for one scan at a time. Making it for each search would set off the garbage collector. */
let buffers: ReturnType<typeof createBuffers> | undefined;

/**
 * Finds a query's terms in a stream. `places` leads from the stream's terms to the vocabulary.
 * A search passes hundreds of thousands of codes through here, often in a new process, so each loop
 * is a small function that V8 compiles early.
 */
export function scanStream(stream: Uint8Array, places: Uint32Array, vocabulary: Vocabulary): Matches {
  if (!buffers || buffers.codes.length < stream.length) buffers = createBuffers(2 * stream.length);
  const { hits, hitsThrough, termsThrough } = buffers;
  const codes = buffers.codes.subarray(0, decodeVarints(stream, buffers.codes));
  const phrases = new PhraseFinder(vocabulary);
  const found: Found = { hits, hitsThrough, termsThrough, marks: [], lineCount: 0 };
  const hitCount = findHits(codes, places, phrases, found);
  return {
    hits: hits.slice(0, hitCount),
    phrases: phrases.found,
    hitsThrough: hitsThrough.slice(0, found.lineCount + 1),
    termsThrough: termsThrough.slice(0, found.lineCount + 1),
    definitions: readDefinitions(codes, places, found.marks),
  };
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
  /** Two numbers for each start or end of a definition: where its code is, and its line. */
  readonly marks: number[];
  lineCount: number;
}

/** Gives the count of hits. Nothing else follows its loop: V8 compiles it midway, and again for code that hadn't run. */
function findHits(codes: Uint32Array, places: Uint32Array, phrases: PhraseFinder, found: Found): number {
  const { hits, hitsThrough, termsThrough, marks } = found;
  const { length } = codes;
  let hitCount = 0;
  let termCount = 0;
  let lineCount = 0;
  /** The place of the last term, not counting whole identifiers. */
  let previous = 0;

  for (let at = 0; at < length; at++) {
    const code = codes[at] ?? 0;
    if (code >= FIRST_TERM) {
      // `decodeTerm` and `isWhole`, written out: calls are slow until this loop is compiled.
      const place = places[(code - FIRST_TERM) >> 1] ?? 0;
      termCount++;
      if (place !== 0) hits[hitCount++] = place;
      if ((code & 1) === 1) continue;
      if (place !== 0) hitCount = phrases.addHits(previous, place, hits, hitCount);
      previous = place;
    } else if (code === LINE_END) {
      lineCount++;
      hitsThrough[lineCount] = hitCount;
      termsThrough[lineCount] = termCount;
      found.lineCount = lineCount;
    } else {
      marks.push(at, lineCount + 1);
      if (code === OPEN) while (at < length && codes[at] !== NAMED) at++;
    }
  }
  return hitCount;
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
