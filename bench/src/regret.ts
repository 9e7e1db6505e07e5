import { createRouter } from "@gromit/router";
import { seeded, shuffled } from "./random.js";
import { table } from "./table.js";

const RATES = [0.8, 0.7, 0.6, 0.5, 0.4];
const FALLEN_RATE = 0.3;
const [TASKS, SEEDS] = [2000, 100];

type Random = () => number;
interface Policy {
  pick(): Promise<number>;
  learn(arm: number, value: number): Promise<void>;
}

function router(random: Random): Policy {
  const arms = RATES.map((_, at) => ({ id: String(at), contextSize: 1, tools: true, cost: 0 }));
  const { pick, reward } = createRouter({ arms, random });
  return {
    pick: async () => Number((await pick({ kind: "general" }))?.id),
    learn: (arm, value) => reward({ arm: String(arm), kind: "general", value }),
  };
}

/** Tries each arm once, and then the best mean so far, or with chance `epsilon`, any. */
const greedy =
  (epsilon: number) =>
  (random: Random): Policy => {
    const arms = RATES.map((_, at) => ({ at, pulls: 0, total: 0 }));
    const getMeanReward = ({ pulls, total }: (typeof arms)[number]) => (pulls === 0 ? 2 : total / pulls);
    return {
      async pick() {
        const order = shuffled(arms, random);
        return (
          (random() < epsilon
            ? order
            : order.sort((left, right) => getMeanReward(right) - getMeanReward(left)))[0]?.at ?? 0
        );
      },
      async learn(at, value) {
        arms[at] = { at, pulls: (arms[at]?.pulls ?? 0) + 1, total: (arms[at]?.total ?? 0) + value };
      },
    };
  };

/** The successes that were to be expected from the best arm of each moment, less those from the picked ones. */
async function simulateRegret(
  create: (random: Random) => Policy,
  seed: number,
  falls: boolean,
): Promise<number> {
  const world = seeded(seed);
  const rates = shuffled(RATES, world);
  const policy = create(seeded(-seed));
  let regret = 0;
  for (let task = 0; task < TASKS; task++) {
    if (falls && task === TASKS / 2) rates[rates.indexOf(Math.max(...rates))] = FALLEN_RATE;
    const arm = await policy.pick();
    const rate = rates[arm] ?? 0;
    await policy.learn(arm, Number(world() < rate));
    regret += Math.max(...rates) - rate;
  }
  return regret;
}

export async function measureRegret(): Promise<string> {
  const rows = [["Choice", "Steady", "The best arm falls"]];
  for (const [name, create] of Object.entries({
    Router: router,
    Greedy: greedy(0),
    "ε-greedy (0.1)": greedy(0.1),
  })) {
    const row = [name];
    for (const falls of [false, true]) {
      const runs = await Promise.all(
        Array.from({ length: SEEDS }, (_, at) => simulateRegret(create, at + 1, falls)),
      );
      const mean = runs.reduce((sum, each) => sum + each, 0) / SEEDS;
      const error = Math.sqrt(runs.reduce((sum, each) => sum + (each - mean) ** 2, 0) / (SEEDS - 1) / SEEDS);
      row.push(`${mean.toFixed(1)} ± ${error.toFixed(1)}`);
    }
    rows.push(row);
  }
  return table(rows);
}
