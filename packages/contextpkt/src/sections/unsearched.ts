import { inlineCode, isWithin, listSome } from "@gromit/text/internal";
import type { Item } from "../budget/candidate.js";
import type { UnsearchedPlace } from "../contract.js";

const MAX_NAMED = 5;

/** One line on what a search of a folder didn't cover, or none if it covered everything. */
export function listUnsearchedItems(places: readonly UnsearchedPlace[] = [], within = "."): Item[] {
  const relevant = places.filter(({ path }) => isWithin(path, within) || isWithin(within, path));
  if (relevant.length === 0) return [];
  // People know their submodules, but may not know what is unreadable.
  const named = relevant
    .toSorted((left, right) => Number(right.reason === "unreadable") - Number(left.reason === "unreadable"))
    .map(({ path, reason }) => `${inlineCode(path)} (${reason})`);
  return [{ label: "what was not searched", text: `Not searched: ${listSome(named, MAX_NAMED)}.` }];
}
