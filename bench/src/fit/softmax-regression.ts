/** Some things to choose from, as rows of signals, and how much of the right answer each is. */
export interface Choice {
  readonly names: readonly string[];
  readonly rows: readonly (readonly number[])[];
  readonly targets: readonly number[];
}

/** Pulls every weight towards zero, which matters for signals that few tasks have. */
const PENALTY = 0.5;
/** Newton's method overshoots from far off, so no weight moves further than this in a step. */
const MAX_STEP = 1;
const MAX_STEPS = 50;
const PRECISION = 1e-4;

/** The weights under which a softmax over each choice's rows best predicts its targets. */
export function fitWeights(choices: readonly Choice[]): Record<string, number> {
  const names = choices[0]?.names ?? [];
  let weights = names.map(() => 0);
  for (let count = 0; count < MAX_STEPS; count++) {
    const step = solve(newtonSystem(choices, weights));
    const size = Math.max(...step.map(Math.abs));
    weights = weights.map((weight, at) => weight - (step[at] ?? 0) * Math.min(1, MAX_STEP / size));
    if (size < PRECISION) break;
  }
  return Object.fromEntries(names.map((name, at) => [name, Number(weights[at]?.toFixed(2))]));
}

/** The Hessian of the loss, with its gradient as a last column. */
function newtonSystem(choices: readonly Choice[], weights: readonly number[]): Float64Array[] {
  const size = weights.length;
  const system = weights.map((weight, at) =>
    Float64Array.from([...weights.map((_, other) => (other === at ? PENALTY : 0)), PENALTY * weight]),
  );
  for (const { rows, targets } of choices) {
    const odds = rows.map((row) => Math.exp(dot(row, weights)));
    const [totalOdds, mass] = [sum(odds), sum(targets)];
    const mean = weights.map(
      (_, at) => sum(rows.map((row, which) => (row[at] ?? 0) * (odds[which] ?? 0))) / totalOdds,
    );
    for (const [which, row] of rows.entries()) {
      const expected = (mass * (odds[which] ?? 0)) / totalOdds;
      const centred = row.map((value, at) => value - (mean[at] ?? 0));
      for (const [at, line] of system.entries()) {
        addTo(line, centred, expected * (centred[at] ?? 0));
        line[size] = (line[size] ?? 0) + (expected - (targets[which] ?? 0)) * (row[at] ?? 0);
      }
    }
  }
  return system;
}

/** Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting. */
function solve(system: Float64Array[]): number[] {
  for (const [at, pivot] of system.entries()) {
    for (const line of system) if (line !== pivot) addTo(line, pivot, -(line[at] ?? 0) / (pivot[at] ?? 1));
  }
  return system.map((line, at) => (line.at(-1) ?? 0) / (line[at] ?? 1));
}

function addTo(line: Float64Array, values: ArrayLike<number>, factor: number): void {
  for (let at = 0; at < values.length; at++) line[at] = (line[at] ?? 0) + factor * (values[at] ?? 0);
}

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);
const dot = (left: readonly number[], right: readonly number[]) =>
  sum(left.map((value, at) => value * (right[at] ?? 0)));
