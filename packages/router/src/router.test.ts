import { createJsonStore } from "@gromit/artifact";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { createQualityStore, createRouter } from "./index.js";
import { sampleBeta } from "./sample-beta.js";

const arm = (id, more) => ({ id, contextSize: 8000, tools: true, cost: 0, ...more });
const kind = "debugging";

function seeded(seed = 1) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** How often `id` is picked in a run of tasks, whose rewards `rewards` gives. */
async function shareOf(id, router, tasks, rewards) {
  let picks = 0;
  for (let task = 0; task < tasks; task++) {
    const picked = (await router.pick({ kind })).id;
    await router.reward({ arm: picked, kind, value: rewards[picked] });
    picks += Number(picked === id);
  }
  return picks / tasks;
}

it.each([
  ["Fix the failing test", "debugging"],
  ["Why does the parser crash?", "debugging"],
  ["Add unit tests for the fix", "tests"],
  ["Review my changes for bugs", "review"],
  ["Rename retry to attempt", "refactoring"],
  ["How does caching work?", "explanation"],
  ["Plan the move to Postgres", "planning"],
  ["Update the README", "documentation"],
  ["Add a prefix option", "generation"],
  ["继续", "general"],
])("takes %j for %s", (text, expected) => expect(createRouter({ arms: [] }).classify(text)).toBe(expected));

it("samples with a beta distribution's mean and variance", () => {
  const random = seeded();
  const draws = Array.from({ length: 20_000 }, () => sampleBeta(2, 6, random));
  const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
  expect(mean(draws)).toBeCloseTo(0.25, 2);
  expect(mean(draws.map((draw) => (draw - 0.25) ** 2))).toBeCloseTo(12 / (64 * 9), 3);
});

it("settles on the better arm, and leaves it when it gets worse", async () => {
  const router = createRouter({ arms: [arm("a"), arm("b")], random: seeded() });
  expect(await shareOf("a", router, 500, { a: 0.9, b: 0.6 })).toBeGreaterThan(0.85);
  expect(await shareOf("a", router, 800, { a: 0.2, b: 0.6 })).toBeLessThan(0.4);
});

it("prefers the cheaper of two equals", async () => {
  const router = createRouter({ arms: [arm("dear", { cost: 9 }), arm("free")], random: seeded() });
  expect(await shareOf("free", router, 500, { dear: 0.7, free: 0.7 })).toBeGreaterThan(0.75);
});

it("drops arms that are unfit or cooling down", async () => {
  let time = 0;
  const router = createRouter({
    arms: [arm("mute", { tools: false }), arm("small", { contextSize: 99 }), arm("fit")],
    now: () => time,
  });
  const picked = async () => (await router.pick({ kind, tokens: 100 }))?.id;
  expect(await picked()).toBe("fit");
  router.coolDown("fit", 5000);
  expect(await picked()).toBeUndefined();
  time = 5000;
  expect(await picked()).toBe("fit");
});

it("loses no outcome of routers that share a file, and replaces a damaged one", async () => {
  const [folder, warnings] = [tempFolder({ "quality.json": "{" }), []];
  const open = () =>
    createQualityStore({ folder, artifacts: createJsonStore(), warn: ({ code }) => warnings.push(code) });
  expect([await open().read(), warnings]).toEqual([[], ["DATA_REBUILT"]]);
  await Promise.all(
    Array.from({ length: 20 }, (_, at) =>
      createRouter({ arms: [], store: open() }).reward({ arm: "a", kind, value: at % 2 }),
    ),
  );
  expect(await open().read()).toMatchObject([{ tasks: 20, quality: expect.closeTo(0.5, 1) }]);
});
