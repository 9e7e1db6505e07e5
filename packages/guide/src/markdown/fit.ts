import { estimateTokens } from "./estimate-tokens.js";

export interface Item {
  readonly text: string;
  /** Lower ranks are kept first, and then earlier items. It doesn't change the order in which they show. */
  readonly rank?: number;
  /** An item of lower rank, without which this one makes no sense. */
  readonly under?: Item;
}

export interface List {
  readonly items: readonly Item[];
  readonly most: number;
  /** Its claim on the room, beside the other lists'. */
  readonly weight: number;
  /** A short line that owns up to what was left out, which it is given best first. */
  readonly more: (left: readonly Item[]) => string;
}

/** The lines of each list, within `room` tokens in all. What one list doesn't need goes to the others. */
export function fitLists(lists: readonly List[], room: number): Map<List, string[]> {
  const needs = lists.map((list) => ({ list, need: measureLines(fit(list, Infinity)) / list.weight }));
  let weight = lists.reduce((sum, list) => sum + list.weight, 0);
  let left = room;
  const fitted = new Map<List, string[]>();
  for (const { list } of needs.sort((left, right) => left.need - right.need)) {
    const lines = fit(list, (left * list.weight) / weight);
    fitted.set(list, lines);
    left -= measureLines(lines);
    weight -= list.weight;
  }
  return fitted;
}

export function measureLines(lines: readonly string[]): number {
  return lines.reduce((sum, line) => sum + estimateTokens(`${line}\n`), 0);
}

/** Takes whole items, passing over any that doesn't fit. */
function fit({ items, most, more }: List, room: number): string[] {
  const ranked = items.toSorted((left, right) => (left.rank ?? 0) - (right.rank ?? 0));
  const kept = new Set<Item>();
  let used = 0;
  for (const item of ranked) {
    if (kept.size === most) break;
    const size = measureLines([item.text]);
    if (used + size > room || (item.under && !kept.has(item.under))) continue;
    kept.add(item);
    used += size;
  }
  for (;;) {
    const left = ranked.filter((item) => !kept.has(item));
    const lines = items.filter((item) => kept.has(item)).map(({ text }) => text);
    if (left.length > 0) lines.push(more(left));
    const last = [...kept].at(-1);
    if (!last || measureLines(lines) <= room) return lines;
    kept.delete(last);
  }
}
