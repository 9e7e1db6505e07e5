import { randomBytes } from "node:crypto";
import type { Cache, ContentReader, ContentStore } from "../contract.js";
import { encodePack, Pack } from "./pack.js";

/** A key is looked for in every pack. */
const MAX_PACKS = 8;
/** The largest pack is rewritten only once the others have grown to this share of it. */
const REWRITE_SHARE = 0.5;
const MAX_LISTINGS = 5;

/** Keeps values in immutable packs in a folder of the cache, so that adding one costs only its own size. */
export function createContentStore(cache: Cache, folder: string): ContentStore {
  /** Largest first. */
  function openPacks(listings = 1): Pack[] {
    const names = cache.list(folder).map((name) => `${folder}/${name}`);
    const packs = names.flatMap((name) => {
      const entry = cache.open(name);
      return entry ? new Pack(name, entry) : [];
    });
    if (packs.length === names.length || listings === MAX_LISTINGS)
      return packs.sort((left, right) => right.size - left.size);
    // Another process merged some of them meanwhile.
    for (const pack of packs) pack.close();
    return openPacks(listings + 1);
  }

  function add(entries: ReadonlyMap<string, string>): void {
    if (entries.size > 0) cache.write(`${folder}/${randomBytes(8).toString("hex")}`, encodePack(entries));
  }

  return {
    add,

    open(): ContentReader {
      const packs = openPacks();
      return {
        get(key) {
          for (const pack of packs) {
            const value = pack.get(key);
            if (value !== undefined) return value;
          }
          return undefined;
        },
        close() {
          for (const pack of packs) pack.close();
        },
      };
    },

    compact(listUsedKeys) {
      if (cache.list(folder).length <= MAX_PACKS) return;
      const packs = openPacks();
      try {
        const [largest, ...others] = packs;
        const othersSize = others.reduce((sum, { size }) => sum + size, 0);
        const isRewrite = othersSize >= (largest?.size ?? 0) * REWRITE_SHARE;
        const merged = isRewrite ? packs : others;
        const used = isRewrite ? listUsedKeys() : undefined;
        add(new Map(merged.flatMap((pack) => pack.readAll()).filter(([key]) => used?.has(key) ?? true)));
        for (const { name } of merged) cache.remove(name);
      } finally {
        for (const pack of packs) pack.close();
      }
    },
  };
}
