import { createRequire } from "node:module";
import type { CountTokens } from "@gromit/text";
import { loadRanks, type RankOf } from "./ranks.js";

/** Merging costs the square of a piece's length. Only runs of one sign, or encoded data, are longer than this. */
const MAX_QUICK_BYTES = 256;
const MAX_KNOWN_PIECES = 50_000;

/** How o200k cuts ASCII text before it merges. The pattern for all of Unicode is slow to compile. */
const ASCII_PIECES =
  /[^\r\n\dA-Za-z]?(?:[A-Z]*[a-z]+|[A-Z]+)(?:'(?:[sdmtSDMT]|[lL]{2}|[vVrR][eE]))?|\d{1,3}| ?[^\s\dA-Za-z]+[\r\n/]*|\s*[\r\n]+|\s+(?!\S)|\s+/g;

const requireLate = createRequire(import.meta.url);
let loading: Promise<CountTokens> | undefined;

/**
 * The default counter: o200k tokens, exactly as gpt-tokenizer counts them. That library takes
 * longer to build its tables than a packet takes to compile, so it is loaded only for odd text.
 */
export function loadTokenCounter(): Promise<CountTokens> {
  loading ??= loadRanks().then(createCounter);
  return loading;
}

function createCounter(rankOf: RankOf): CountTokens {
  const known = new Map<string, number>();
  return (text) => {
    if (known.size > MAX_KNOWN_PIECES) known.clear();
    let total = 0;
    for (const piece of piecesOf(text)) {
      let count = known.get(piece);
      if (count === undefined) {
        const bytes = Buffer.from(piece);
        count = bytes.length > MAX_QUICK_BYTES ? countSlowly(piece) : merge(bytes, rankOf);
        known.set(piece, count);
      }
      total += count;
    }
    return total;
  };
}

function piecesOf(text: string): string[] {
  if (Buffer.byteLength(text) === text.length) return text.match(ASCII_PIECES) ?? [];
  const patterns: typeof import("gpt-tokenizer/encodingParams/constants") = requireLate(
    "gpt-tokenizer/encodingParams/constants",
  );
  return text.match(patterns.O200K_TOKEN_SPLIT_REGEX) ?? [];
}

/** Byte-pair encoding: joins the neighbours that make the token of lowest rank, until none make one. */
function merge(bytes: Buffer, rankOf: RankOf): number {
  if (rankOf(bytes, 0, bytes.length) !== undefined) return 1;
  const starts = Array.from({ length: bytes.length + 1 }, (_, at) => at);
  function rankAt(part: number): number {
    const [start = 0, end] = [starts[part], starts[part + 2]];
    return (end && rankOf(bytes, start, end)) ?? Number.POSITIVE_INFINITY;
  }
  const ranks = starts.slice(1).map((_, part) => rankAt(part));
  for (let lowest = Math.min(...ranks); Number.isFinite(lowest); lowest = Math.min(...ranks)) {
    const part = ranks.indexOf(lowest);
    starts.splice(part + 1, 1);
    ranks.splice(part, 2, rankAt(part));
    if (part > 0) ranks[part - 1] = rankAt(part - 1);
  }
  return ranks.length;
}

function countSlowly(piece: string): number {
  const library: typeof import("gpt-tokenizer/encoding/o200k_base") = requireLate(
    "gpt-tokenizer/encoding/o200k_base",
  );
  return library.countTokens(piece, { disallowedSpecial: new Set() });
}
