import { parentPort, workerData } from "node:worker_threads";
import { isGromitError } from "@gromit/errors";
import { TARGETS } from "./faults/fuzz-targets.js";
import { pick, seeded } from "./random.js";

const { target, seed, runs, progress } = workerData;
const random = seeded(seed);
const below = (most: number) => Math.floor(random() * most);

const TOKENS = [
  ..."\n\r\t\0\\\"'`*[]{}()#:-+@$&|,. ",
  "\ufeff",
  "\ud800",
  "é",
  "---\n",
  "```",
  "__proto__",
  "null",
  "-1",
  "1e999",
  "99999999999",
  "${{",
  "<!--",
];
/** Long runs are what make a pattern backtrack. */
const MUTATIONS: readonly ((text: string, at: number, to: number) => string)[] = [
  (text, at, to) => text.slice(0, at) + text.slice(to),
  (text, at) => text.slice(0, at),
  (text, at) => text.slice(0, at) + pick(TOKENS, random) + text.slice(at),
  (text, at) => text.slice(0, at) + pick(TOKENS, random) + text.slice(at + 1),
  (text, at, to) => text.slice(0, at) + text.slice(below(text.length)).slice(0, 60) + text.slice(to),
  (text, at, to) =>
    text.slice(0, to) + text.slice(at, to).repeat(below(random() < 0.05 ? 2000 : 4)) + text.slice(to),
  (text, at) =>
    text.slice(0, at) + pick(TOKENS, random).repeat(below(random() < 0.05 ? 10_000 : 4)) + text.slice(at),
];

function mutate(sample: string): string {
  let text = sample;
  for (let count = 1 + below(4); count > 0; count--) {
    const at = below(text.length);
    text = pick(MUTATIONS, random)(text, at, at + 1 + below(12));
  }
  return text;
}

const { samples, read } = await (TARGETS[target] as (typeof TARGETS)[string]).open();
for (; progress[0] < runs; progress[0]++) {
  const input = mutate(pick(samples, random));
  try {
    await read(input);
  } catch (error) {
    if (!isGromitError(error))
      parentPort?.postMessage(
        `${Object(error).stack?.split("\n", 2).join("")} on ${JSON.stringify(input.slice(0, 200))}`,
      );
  }
}
