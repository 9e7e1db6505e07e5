import { createRequire } from "node:module";
import type { CountTokens } from "@gromit/text";
import { splitAtFreshLines, splitIntoPieces } from "./pieces.js";
import { buildRankTable, createRankFinder, type FindRank, RANK_TABLE_VERSION } from "./ranks.js";

/** Merging costs the square of a piece's length. Only runs of one sign, or encoded data, are longer than this. */
const MAX_QUICK_BYTES = 256;
const MAX_REMEMBERED_CHARACTERS = 300_000;
/** Above every rank, and still a small integer, which V8 compares fastest. */
const NO_TOKEN = 1 << 29;

const requireLate = createRequire(import.meta.url);
let counter: CountTokens | undefined;

/** Gives the bytes that it has kept under a name, or else builds and keeps them. */
type KeepBytes = (name: string, build: () => Uint8Array) => Uint8Array;

/**
 * The default counter: o200k tokens, exactly as gpt-tokenizer counts them. That library takes
 * longer to build its tables than a packet takes to compile, so it is loaded only for odd text.
 */
export function loadTokenCounter(keep: KeepBytes = (_name, build) => build()): CountTokens {
  counter ??= createCounter(createRankFinder(keep(`o200k-${RANK_TABLE_VERSION}`, buildRankTable)));
  return counter;
}

function createCounter(findRank: FindRank): CountTokens {
  const encoder = new TextEncoder();
  // With room for one more character, which shows that a piece is too long.
  const bytes = new Uint8Array(MAX_QUICK_BYTES + 4);
  const countPieces = createRememberingSum((piece) => {
    const { written } = encoder.encodeInto(piece, bytes);
    return written > MAX_QUICK_BYTES ? countSlowly(piece) : countMerged(bytes, written, findRank);
  });
  // Fitting a packet counts each line several times: in its item, in each draft, and in its section.
  const countLines = createRememberingSum((line) => countPieces(splitIntoPieces(line)));
  return (text) => countLines(splitAtFreshLines(text));
}

/** Gives a function that adds up the counts of texts, and counts a text that it has seen lately only once. */
function createRememberingSum(count: CountTokens): (texts: readonly string[]) => number {
  const counts = new Map<string, number>();
  let characters = 0;
  function countAndRemember(text: string): number {
    if (characters > MAX_REMEMBERED_CHARACTERS) {
      counts.clear();
      characters = 0;
    }
    const result = count(text);
    counts.set(text, result);
    characters += text.length;
    return result;
  }
  const addCount = (total: number, text: string) => total + (counts.get(text) ?? countAndRemember(text));
  return (texts) => texts.reduce(addCount, 0);
}

/** Byte-pair encoding: joins the neighbours that make the token of lowest rank, until none make one. */
function countMerged(bytes: Uint8Array, length: number, findRank: FindRank): number {
  if (findRank(bytes, 0, length) !== undefined) return 1;
  const partStarts: number[] = [];
  for (let at = 0; at <= length; at++) partStarts.push(at);

  /** The rank of the token that a part makes with the next one. */
  function rankPair(part: number): number {
    if (part + 2 >= partStarts.length) return NO_TOKEN;
    return findRank(bytes, partStarts[part] ?? 0, partStarts[part + 2] ?? 0) ?? NO_TOKEN;
  }
  const ranks: number[] = [];
  for (let part = 0; part < length; part++) ranks.push(rankPair(part));

  for (let lowest = Math.min(...ranks); lowest !== NO_TOKEN; lowest = Math.min(...ranks)) {
    const part = ranks.indexOf(lowest);
    partStarts.splice(part + 1, 1);
    ranks.splice(part, 2, rankPair(part));
    if (part > 0) ranks[part - 1] = rankPair(part - 1);
  }
  return ranks.length;
}

function countSlowly(piece: string): number {
  const library: typeof import("gpt-tokenizer/encoding/o200k_base") = requireLate(
    "gpt-tokenizer/encoding/o200k_base",
  );
  return library.countTokens(piece, { disallowedSpecial: new Set() });
}
