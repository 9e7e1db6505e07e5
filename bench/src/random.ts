import { createHash } from "node:crypto";

/** Numbers from 0 up to 1, the same for the same seed. */
export function seeded(seed: number): () => number {
  let block = Buffer.from(String(seed));
  let at = Number.POSITIVE_INFINITY;
  return () => {
    if (at >= 64) [block, at] = [createHash("sha512").update(block).digest(), 0];
    at += 4;
    return block.readUInt32BE(at - 4) / 2 ** 32;
  };
}

export function shuffled<T>(items: readonly T[], random: () => number): T[] {
  return items
    .map((item) => ({ item, place: random() }))
    .sort((left, right) => left.place - right.place)
    .map(({ item }) => item);
}

export const pick = <T>(items: readonly T[], random: () => number) =>
  items[Math.floor(random() * items.length)] as T;
