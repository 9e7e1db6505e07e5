import type { CountTokens } from "@gromit/text";
import { headingOf } from "../render.js";
import type { Candidate, Item } from "./candidate.js";

/** Text with more characters than this for each token of room isn't worth counting. */
const MAX_CHARACTERS_PER_TOKEN = 40;
/** A cut is as long as can be, to within this many characters. */
const PRECISION = 16;

export interface Filled {
  /** Each chosen item, and the form in which it was taken: itself, or cut. */
  readonly chosen: ReadonlyMap<Item, Item>;
  readonly cost: number;
}

/** Gives a function that takes a section's items, in order of importance, while they fit an allowance. */
export function createFiller(countTokens: CountTokens, budget: number) {
  const costs = new Map<string, number>();
  function costOf(text: string): number {
    if (text.length > budget * MAX_CHARACTERS_PER_TOKEN) return Number.POSITIVE_INFINITY;
    const cost = costs.get(text) ?? countTokens(`${text}\n\n`);
    costs.set(text, cost);
    return cost;
  }

  function longestWithin(item: Item, room: number): Item | undefined {
    let best: Item | undefined;
    let [low, high] = [0, Math.min(item.text.length, room * MAX_CHARACTERS_PER_TOKEN)];
    while (item.shorten && high - low > PRECISION) {
      const middle = Math.floor((low + high) / 2);
      const cut = item.shorten(middle);
      if (cut && costOf(cut.text) > room) high = middle;
      else [low, best] = [middle, cut ?? best];
    }
    return best;
  }

  return function fill({ name, items }: Candidate, allowance: number): Filled {
    const chosen = new Map<Item, Item>();
    let cost = costOf(headingOf(name));
    for (const [index, item] of items.entries()) {
      const room = allowance - cost;
      // A cut item leaves some room for those after it.
      const waiting = () =>
        items.slice(index + 1, index + 9).reduce((sum, { text }) => sum + costOf(text), 0);
      const fits = item.text.length <= room * MAX_CHARACTERS_PER_TOKEN && costOf(item.text) <= room;
      const taken = fits ? item : item.shorten && longestWithin(item, room - Math.min(waiting(), room / 3));
      if (!taken) continue;
      chosen.set(item, taken);
      cost += costOf(taken.text);
    }
    return { chosen, cost: chosen.size > 0 ? cost : 0 };
  };
}

export type Fill = ReturnType<typeof createFiller>;
