import type { Signal } from "../contract.js";

type Weights<Name extends string> = Readonly<Record<Name, number>>;
/** Each signal's value in each row. A row is a file or a span. */
export type Columns<Name extends string> = Readonly<Record<Name, readonly number[]>>;

/** A linear model: each row's weighted sum, as its share of a softmax over all rows. */
export function applyModel<Name extends string>(weights: Weights<Name>, columns: Columns<Name>): number[] {
  const sums: number[] = [];
  for (const name of Object.keys(weights) as Name[]) {
    const weight = weights[name];
    const values = columns[name];
    for (let row = 0; row < values.length; row++) sums[row] = (sums[row] ?? 0) + weight * (values[row] ?? 0);
  }
  return softmax(sums);
}

/** What the model weighed for one row. */
export function listSignals<Name extends string>(
  weights: Weights<Name>,
  columns: Columns<Name>,
  row: number,
): Signal[] {
  const names = Object.keys(weights) as Name[];
  return names.map((name) => ({ name, value: columns[name][row] ?? 0, weight: weights[name] }));
}

export function softmax(scores: readonly number[]): number[] {
  const best = scores.reduce((most, score) => Math.max(most, score), Number.NEGATIVE_INFINITY);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}
