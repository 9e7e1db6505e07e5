// Changes a workspace without pause, until it is killed. It says what it is about to do, and when that is done.
import { writeSync } from "node:fs";
import { openParts, write } from "./faults/world.js";
import { pick, seeded } from "./random.js";

const { place, round, facts } = JSON.parse(process.argv[2] ?? "");
const { memory, plans } = await openParts(place);
const random = seeded(round);

const STEPS: Readonly<Record<string, (name: string, fact: string) => Promise<unknown>>> = {
  inspect(name) {
    write(place.repo, { "src/churn.js": `export const ${name} = 1;\n` });
    return memory.inspect({ force: random() < 0.3 });
  },
  rule: (summary) => memory.doctrine.add({ summary, scope: ["test"] }),
  accepted: (_, fact) => memory.facts.accept(fact),
  rejected: (_, fact) => memory.facts.reject(fact),
  async constraint(text) {
    const { revision } = await plans.call("task/get", { taskId: "plan" });
    return plans.call("node/constrain", { taskId: "plan", expectedRevision: revision, nodeId: "root", text });
  },
};

for (let count = 0; ; count++) {
  const [kind, step] = pick(Object.entries(STEPS), random);
  const [name, fact] = [`step${round}x${count}`, pick<string>(facts, random)];
  writeSync(1, `${JSON.stringify({ kind, name, fact })}\n`);
  await step(name, fact);
}
