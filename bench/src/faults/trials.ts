import { seeded } from "../random.js";
import { table } from "../table.js";
import { crashes } from "./crashes.js";
import { crowd } from "./crowd.js";
import { damage } from "./damage.js";
import { fuzz } from "./fuzz.js";
import { limits } from "./limits.js";
import { machine } from "./machine.js";
import { secrets } from "./secrets.js";
import type { Trial } from "./world.js";

export const TRIALS: Readonly<Record<string, Trial>> = {
  crashes,
  crowd,
  machine,
  damage,
  fuzz,
  limits,
  secrets,
};

export async function runTrials(
  kinds: readonly string[],
  { short = false, seed }: { short?: boolean; seed: number },
) {
  const rows = [["Trial", "What was done", "Mishandled"]];
  const all: string[] = [];
  for (const [kind, trial] of Object.entries(TRIALS).filter(
    ([name]) => kinds.length === 0 || kinds.includes(name),
  )) {
    const problems: string[] = [];
    const done = await trial({
      isShort: short,
      random: seeded(seed),
      fail: (problem) => void problems.push(problem),
    });
    rows.push([kind, done, String(problems.length)]);
    all.push(...problems.map((problem) => `${kind}: ${problem.slice(0, 500)}`));
  }
  return { report: [table(rows), ...all.slice(0, 12)].join("\n"), isSound: all.length === 0 };
}
