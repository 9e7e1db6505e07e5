import { estimateTokens } from "./estimate-tokens.js";

export interface Item {
  readonly text: string;
  /** Shown in place of `text` if room is left once all the items that fit are in. */
  readonly fuller?: string;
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
    const ending = left.length > 0 ? [more(left)] : [];
    const spare = room - measureLines([...[...kept].map(({ text }) => text), ...ending]);
    const last = [...kept].at(-1);
    if (!last || spare >= 0) {
      const texts = chooseTexts(kept, spare);
      return [...items.flatMap((item) => texts.get(item) ?? []), ...ending];
    }
    kept.delete(last);
  }
}

/** Spends the spare tokens on fuller texts, for the best items first. */
function chooseTexts(items: Iterable<Item>, spare: number): Map<Item, string> {
  const texts = new Map<Item, string>();
  let left = spare;
  for (const item of items) {
    const { text, fuller = text } = item;
    const extra = measureLines([fuller]) - measureLines([text]);
    texts.set(item, extra <= left ? fuller : text);
    if (extra <= left) left -= extra;
  }
  return texts;
}
