import type { CountTokens } from "@gromit/text";
import { formatHeading } from "../render.js";
import type { Candidate, Choice, Item } from "./candidate.js";

/** Text with more characters than this for each token of room isn't worth counting. */
const MAX_CHARACTERS_PER_TOKEN = 40;
/** A cut is as long as can be, to within this many characters. */
const CUT_PRECISION = 16;
/** A cut item leaves room for this many of those after it, but gives up a third of the room at most. */
const FOLLOWING_ITEMS = 8;

export interface FilledSection {
  readonly chosen: Choice;
  /** In tokens, with the heading. A section with no items costs nothing. */
  readonly cost: number;
}

/** Takes a section's items, in order of importance, while they fit an allowance of tokens. */
export type FillSection = (section: Candidate, allowance: number) => FilledSection;

export function createSectionFiller(countTokens: CountTokens, budget: number): FillSection {
  const countCost = createCostCounter(countTokens, budget);

  function fits({ text }: Item, room: number): boolean {
    return text.length <= room * MAX_CHARACTERS_PER_TOKEN && countCost(text) <= room;
  }

  function cutToFit(item: Item, following: readonly Item[], room: number): Item | undefined {
    const followingCost = following.reduce((sum, { text }) => sum + countCost(text), 0);
    return findLongestCut(item, room - Math.min(followingCost, room / 3), countCost);
  }

  return ({ name, items, maxShare }, offered) => {
    const allowance = maxShare === undefined ? offered : Math.min(offered, budget * maxShare);
    const chosen = new Map<Item, Item>();
    let cost = countCost(formatHeading(name));
    items.forEach((item, index) => {
      const room = allowance - cost;
      let taken = fits(item, room) ? item : undefined;
      if (!taken && item.shorten)
        taken = cutToFit(item, items.slice(index + 1, index + 1 + FOLLOWING_ITEMS), room);
      if (!taken) return;
      chosen.set(item, taken);
      cost += countCost(taken.text);
    });
    return { chosen, cost: chosen.size > 0 ? cost : 0 };
  };
}

/** A text costs its tokens and those of the blank line after it. Sections are filled many times, so costs are kept. */
function createCostCounter(countTokens: CountTokens, budget: number): CountTokens {
  const costs = new Map<string, number>();
  return (text) => {
    if (text.length > budget * MAX_CHARACTERS_PER_TOKEN) return Number.POSITIVE_INFINITY;
    let cost = costs.get(text);
    if (cost === undefined) {
      cost = countTokens(`${text}\n\n`);
      costs.set(text, cost);
    }
    return cost;
  };
}

/** A binary search over the length in characters. */
function findLongestCut(item: Item, room: number, countCost: CountTokens): Item | undefined {
  let longest: Item | undefined;
  let fittingLength = 0;
  let excessiveLength = Math.min(item.text.length, room * MAX_CHARACTERS_PER_TOKEN);
  while (excessiveLength - fittingLength > CUT_PRECISION) {
    const length = Math.floor((fittingLength + excessiveLength) / 2);
    const cut = item.shorten?.(length);
    if (cut && countCost(cut.text) > room) {
      excessiveLength = length;
    } else {
      // No cut means that the length was too short to say anything, so a longer one is tried.
      fittingLength = length;
      longest = cut ?? longest;
    }
  }
  return longest;
}
