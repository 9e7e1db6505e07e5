import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";

/** The rank of the token that is these bytes, if one is. */
export type RankOf = (bytes: Buffer, start: number, end: number) => number | undefined;

/** A power of two, and more than twice the tokens. */
const SLOTS = 1 << 19;
const [SPACE, LINE_FEED] = [32, 10];
const FNV = { start: 0x811c9dc5 | 0, prime: 0x01000193 };

/**
 * Each line of the file is a token in base64 and its rank. Hashing the lines where they lie takes
 * a small part of the time that making a string of each would.
 */
export async function loadRanks(): Promise<RankOf> {
  const path = createRequire(import.meta.url).resolve("gpt-tokenizer/data/o200k_base.tiktoken");
  const file = await readFile(path);
  const table = indexLines(file);

  return (bytes, start, end) => {
    const key = bytes.toString("base64", start, end);
    let hash = FNV.start;
    for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), FNV.prime);
    for (let slot = slotOf(hash); table[2 * slot]; slot = (slot + 1) % SLOTS) {
      const line = (table[2 * slot] ?? 0) - 1;
      let same = 0;
      while (file[line + same] === key.charCodeAt(same)) same++;
      if (same === key.length && file[line + same] === SPACE) return table[2 * slot + 1];
    }
    return undefined;
  };
}

const slotOf = (hash: number) => (hash ^ (hash >>> 15)) & (SLOTS - 1);

/** Two numbers a slot: one more than where its line starts, and the line's number, which is its rank. */
function indexLines(file: Buffer): Int32Array {
  const table = new Int32Array(2 * SLOTS);
  for (let at = 0, rank = 0; at < file.length; at++, rank++) {
    const line = at;
    let hash = FNV.start;
    for (; (file[at] ?? SPACE) !== SPACE; at++) hash = Math.imul(hash ^ (file[at] ?? 0), FNV.prime);
    while ((file[at] ?? LINE_FEED) !== LINE_FEED) at++;
    let slot = slotOf(hash);
    while (table[2 * slot]) slot = (slot + 1) % SLOTS;
    table[2 * slot] = line + 1;
    table[2 * slot + 1] = rank;
  }
  return table;
}
