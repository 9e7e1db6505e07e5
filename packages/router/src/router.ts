import { GromitError } from "@gromit/errors";
import { classifyTask } from "./classify.js";
import type { Arm, QualityStore, Router, RouterOptions, Score } from "./contract.js";
import { sampleBeta } from "./sample-beta.js";

/** What each outcome leaves of the earlier ones of its kind. They halve in about 350 tasks. */
const DISCOUNT = 0.998;
/** An arm's record on other kinds of task counts for at most this many outcomes. */
const BORROWED = 4;
const COOL_DOWN_MS = { first: 30_000, most: 600_000 };

export function createRouter<A extends Arm>(options: RouterOptions<A>): Router<A> {
  const { arms, store = inMemoryStore(), costWeight = 0.1, random = Math.random, now = Date.now } = options;
  const cooling = new Map<string, { until: number; failures: number }>();
  const dearest = Math.max(...arms.map(({ cost }) => cost), Number.MIN_VALUE);

  return {
    classify: classifyTask,

    async pick({ kind, tokens = 0, tools = true }) {
      const scores = await store.read();
      const drawn = arms
        .filter(
          (arm) =>
            (arm.tools || !tools) && arm.contextSize >= tokens && (cooling.get(arm.id)?.until ?? 0) <= now(),
        )
        .map((arm) => {
          const own = tally(scores.filter((score) => score.arm === arm.id && score.kind === kind));
          const other = tally(scores.filter((score) => score.arm === arm.id && score.kind !== kind));
          const share = Math.min(1, BORROWED / (other.good + other.bad));
          const quality = sampleBeta(
            1 + own.good + share * other.good,
            1 + own.bad + share * other.bad,
            random,
          );
          return { arm, worth: quality - (costWeight * arm.cost) / dearest };
        });
      return drawn.sort((left, right) => right.worth - left.worth)[0]?.arm;
    },

    async reward({ arm, kind, value, share = 1 }) {
      if (!(value >= 0 && value <= 1 && share > 0 && share <= 1))
        throw new GromitError(
          "INVALID_ARGUMENT",
          `A reward of ${value} with a share of ${share} is out of range.`,
          { remedy: "Give a value from 0 to 1, and a share above 0 and up to 1." },
        );
      if ((cooling.get(arm)?.until ?? 0) <= now()) cooling.delete(arm);
      await store.update((scores) => {
        // Those of arms that weren't picked fade too, so that each is tried again in time.
        const faded = scores.map((score) =>
          score.kind === kind ? { ...score, weight: score.weight * DISCOUNT } : score,
        );
        const old = faded.find((score) => score.arm === arm && score.kind === kind) ?? {
          arm,
          kind,
          quality: 0,
          weight: 0,
          tasks: 0,
        };
        const weight = old.weight + share;
        const quality = Math.min(1, (old.quality * old.weight + value * share) / weight);
        return [
          ...faded.filter((score) => score !== old),
          { arm, kind, quality, weight, tasks: old.tasks + 1 },
        ];
      });
    },

    coolDown(arm, ms) {
      const failures = cooling.get(arm)?.failures ?? 0;
      const wait = ms ?? Math.min(COOL_DOWN_MS.most, COOL_DOWN_MS.first * 2 ** failures);
      cooling.set(arm, { until: now() + wait, failures: failures + 1 });
    },
  };
}

function tally(scores: readonly Score[]) {
  const good = scores.reduce((sum, { quality, weight }) => sum + quality * weight, 0);
  return { good, bad: scores.reduce((sum, { quality, weight }) => sum + (1 - quality) * weight, 0) };
}

function inMemoryStore(): QualityStore {
  let scores: readonly Score[] = [];
  return {
    read: async () => scores,
    async update(change) {
      scores = change(scores);
    },
  };
}
