import type { Signal } from "../contract.js";

/** A linear model: gives each row of values its signals, and its share of a softmax over all rows. */
export function applyModel<Name extends string>(
  weights: Readonly<Record<Name, number>>,
  rows: readonly Readonly<Record<Name, number>>[],
): { likelihood: number; signals: Signal[] }[] {
  const names = Object.keys(weights) as Name[];
  const odds = softmax(rows.map((row) => names.reduce((sum, name) => sum + weights[name] * row[name], 0)));
  return rows.map((row, at) => ({
    likelihood: odds[at] ?? 0,
    signals: names.map((name) => ({ name, value: row[name], weight: weights[name] })),
  }));
}

export function softmax(scores: readonly number[]): number[] {
  const best = scores.reduce((most, score) => Math.max(most, score), Number.NEGATIVE_INFINITY);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}
