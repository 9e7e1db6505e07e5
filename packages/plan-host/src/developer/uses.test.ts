import * as plan from "@gromit/plan/internal";
import { expect, it } from "vitest";
import { openDeveloper, TASK } from "../testing.js";

const FILES = {
  "price.js":
    "export function rate(item) {\n  return item.cents;\n}\n\nexport const twice = (item) => 2 * rate(item);\n",
  "cart.js": 'import { rate } from "./price.js";\n\nexport const total = (item) => rate(item);\n',
  "README.md": "Call `rate()` for a price.\n",
};
const RENAME = "@@\n-export function rate(item) {\n+/** In cents. */\n+export function cost(item) {\n";
const listOpen = (task) => plan.listOpenUses(task).map(({ description }) => description);
const listStatuses = (task) => plan.listSubtree(task).map(({ status }) => status);

/** Renames the name in the code that the context's lookups show. */
function renameShownLines({ lookedUp }) {
  const lines = lookedUp.split("\n").filter((line) => /\brate\b/.test(line) && !line.includes("function"));
  return lines.map((line) => `@@\n-${line}\n+${line.replace("rate", "cost")}\n`).join("");
}

it("keeps each use of a removed name open, at its line, until a patch mends it", async () => {
  const { planPatches, developer, script, getTask, mutate } = await openDeveloper(FILES, {
    withMemory: true,
  });
  await planPatches({ "price.js": RENAME });
  const outside = [
    "README.md:1 still mentions rate",
    "cart.js:1 still uses rate",
    "cart.js:3 still uses rate",
  ];
  expect(listOpen(await getTask()).sort()).toEqual([...outside, "price.js:5 still uses rate"]);

  script["extend-patch"] = renameShownLines;
  await developer.develop(TASK);
  let task = await getTask();
  expect(listOpen(task).sort()).toEqual(outside);
  expect([...listStatuses(task), plan.findState(task)]).toEqual(Array(3).fill("incomplete"));
  expect(Object.values(task.diffs)[0].patch).toMatch(
    /\+export function cost.*\+export const twice.*cost\(item/s,
  );

  script["review-uses"] = ({ uses }) => uses.map(({ id }) => ({ obligationId: id, reason: "History" }));
  script["draft-patch"] = renameShownLines;
  await developer.finish(TASK);
  task = await getTask();
  expect(plan.listUses(task)).toMatchObject([{ use: { path: "README.md" }, waiver: { by: "model" } }]);
  expect(listStatuses(task)).toEqual(Array(3).fill("ready"));

  task = await mutate("node/drop", { nodeId: plan.findFileNode(task, "cart.js").id });
  expect(listOpen(task)).toEqual(outside.slice(1));
});

it("follows the uses that an applied patch broke, through edits and dropped patches", async () => {
  const { planPatches, workbench, getTask, mutate, write } = await openDeveloper(FILES, { withMemory: true });
  const [price, cart] = await planPatches({
    "price.js": `${RENAME}@@\n-export const twice = (item) => 2 * rate(item);\n`,
    "cart.js": renameShownLines({ lookedUp: FILES["cart.js"] }),
  });
  await workbench.apply({ ...TASK, nodeId: price });
  expect(listOpen(await getTask())).toEqual(["README.md:1 still mentions rate"]);
  await mutate("node/drop", { nodeId: cart });
  await workbench.commit(TASK);

  write({
    "README.md": "Gone.\n",
    "cart.js": `// Mine\n${FILES["cart.js"].replace("{ rate }", "{ cost }")}`,
  });
  expect(listOpen(await workbench.refresh(TASK.taskId))).toEqual(["cart.js:4 still uses rate"]);
});

it.each([
  ["goes on mending when one use gives way to another", (round) => (round < 2 ? 1 : 0), [2, "ready"]],
  ["gives up on a file whose uses only grow", (round) => round + 1, [3, "incomplete"]],
])("%s", async (_, countUses, expected) => {
  const { planPatches, developer, script, calls, source, getTask } = await openDeveloper({ f: "a\n-\nb\n" });
  const use = {
    path: "f",
    lineCount: 1,
    name: "a",
    change: "removed",
    certainty: "resolved",
    definedIn: "f",
  };
  source.findBrokenUses = async () => ({
    uses: Array.from({ length: countUses(calls.length) }, (_, at) => ({
      ...use,
      line: 3,
      text: `${calls.length} ${at}`,
    })),
    unchecked: [],
  });
  await planPatches({ f: "@@\n-a\n+A\n" });
  script["extend-patch"] = () => `@@\n-b\n+b${calls.length}\n`;
  await developer.finish(TASK);
  expect([calls.length, plan.findState(await getTask())]).toEqual(expected);
});

it("answers lookups within the budget, says how to get the rest, and shows no ignored or hidden file", async () => {
  const block = (nth) =>
    `export function part${nth}() {\n  if (ready) {\n    go();\n    use(limit);\n    go();\n  }\n}\n`;
  const long = `export const limit = 1;\n${Array.from({ length: 200 }, (_, nth) => block(nth)).join("")}`;
  const files = { ...FILES, "long.js": long, ".gitignore": "private.txt\n", ".cursorignore": "*.csv\n" };
  const { source, write, planPatches } = await openDeveloper(files, { withMemory: true });
  write({ "private.txt": "Not for a model\n", "wages.csv": "Not for a model\n" });
  const lookUp = (...lookups) => source.lookUp({ lookups, budget: 1000 });

  expect(await lookUp("refs price.js:rate", "show twice", "impact rate", "find cart total")).toMatch(
    /cart\.js:3 \(resolved\).*README\.md:1 \(mention\).*2 \* rate\(item\).*total through price\.js:rate.*- cart\.js/s,
  );
  // Its neighbours are the same everywhere, so it takes the function's name to tell the place.
  expect(await lookUp("lines long.js:40")).toMatch(/long\.js:36-44.*part5/s);
  const first = await lookUp("lines long.js:use(limit)");
  const [, more] = /`(\+\d+)` at the end/.exec(first);
  expect(first.length).toBeLessThan(4000);
  expect(await lookUp(`lines long.js:use(limit) ${more}`)).not.toContain("part0(");
  expect(await lookUp("lines private.txt:1", "lines ../x:1", "refs nothing", "dance")).toMatch(
    /no readable file.*no readable file.*defines nothing named.*no lookup/s,
  );

  expect(await lookUp("lines wages.csv:1")).toContain("no readable file");
  expect(await source.packet({ task: "Wages", paths: ["wages.csv"], budget: 1000 })).not.toContain("Not for");
  await expect(planPatches({ "wages.csv": "@@\n-Not\n" })).rejects.toThrow(/hidden from agents/);
});
