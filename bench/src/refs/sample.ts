import { seeded, shuffled } from "../random.js";
import { groupBy } from "../tasks.js";
import type { Definition } from "./truth.js";

const NAMESAKE_SHARE = 2 / 5;

export interface Sampled extends Definition {
  readonly hasNamesake: boolean;
}

/** Draws among the definitions that are used. If one group runs short, the other makes up the number. */
export function sampleDefinitions(
  definitions: readonly Definition[],
  { sample, seed }: { sample: number; seed: number },
): Sampled[] {
  const byName = groupBy(definitions, getNameKey);
  const used = shuffled(definitions, seeded(seed))
    .filter(({ uses }) => uses.length > 0)
    .map((definition) => ({ ...definition, hasNamesake: byName.get(getNameKey(definition))?.length !== 1 }));
  const shared = used.filter(({ hasNamesake }) => hasNamesake);
  const unique = used.filter(({ hasNamesake }) => !hasNamesake);

  const drawn = shared.slice(0, Math.max(Math.round(sample * NAMESAKE_SHARE), sample - unique.length));
  return [...drawn, ...unique.slice(0, sample - drawn.length)];
}

/** A class is no namesake of its constructor. */
const getNameKey = ({ name, kind }: Definition) => (kind === "constructor" ? `new ${name}` : name);
