// Changes a workspace without pause, until it is killed. It says what it is about to do, and when that is done.
import { writeSync } from "node:fs";
import type { Step } from "./faults/crashes.js";
import { openParts, write } from "./faults/world.js";
import { pick, seeded } from "./random.js";

const { place, round, facts } = JSON.parse(process.argv[2] ?? "");
const { memory, plans } = await openParts(place);
const random = seeded(round);
const SCOPES = ["src", "test", "package.json"];

/** What a step will change, and the function that does it. */
type Prepared = Omit<Step, "kind"> & { run(): Promise<unknown> };

const notes: { id: string; content: string }[] = [];

const remember = (name: string): Prepared => ({
  key: name,
  value: "kept",
  run: async () => notes.push(await memory.remember(name, { cite: "src/invoice.js:3" })),
});

const STEPS: Readonly<Record<string, (name: string) => Prepared>> = {
  inspect: (name) => ({
    run() {
      write(place.repo, { "src/churn.js": `export const ${name} = 1;\n` });
      return memory.inspect({ force: random() < 0.3 });
    },
  }),
  rule: (summary) => ({
    key: summary,
    value: "kept",
    run: () => memory.doctrine.add({ summary, scope: ["test"] }),
  }),
  review() {
    const [fact, isAccepted] = [pick<string>(facts, random), random() < 0.5];
    const run = () => (isAccepted ? memory.facts.accept(fact) : memory.facts.reject(fact));
    return { key: fact, value: isAccepted ? "accepted" : "rejected", run };
  },
  constraint: (text) => ({
    key: text,
    value: "kept",
    async run() {
      const { revision } = await plans.call("task/get", { taskId: "plan" });
      return plans.call("node/constrain", {
        taskId: "plan",
        expectedRevision: revision,
        nodeId: "root",
        text,
      });
    },
  }),
  remember,
  forget(name) {
    const note = notes.pop();
    return note ? { key: note.content, run: () => memory.forget(note.id) } : remember(name);
  },
  command(name) {
    const scope = pick(SCOPES, random);
    return { key: scope, value: name, run: () => memory.commands.set("build", name, { scope }) };
  },
};

for (let count = 0; ; count++) {
  const [kind, prepare] = pick(Object.entries(STEPS), random);
  const { run, ...change } = prepare(`step${round}x${count}`);
  writeSync(
    1,
    `${JSON.stringify({ kind: kind === "forget" && change.value ? "remember" : kind, ...change })}\n`,
  );
  await run();
}
