import { dirname, join } from "node:path";
import { CHECKOUT, createTestRepo, run, SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";

it("scores tasks at their own commits, with nothing later in sight", async () => {
  const { root, git, commit } = createTestRepo(SHOP, { name: "shop" });
  const base = { repo: "acme/shop", commit: git("rev-parse", "HEAD") };
  commit("Paint the zebra", { "src/zebra.js": "export const zebra = 1;" });
  const tasks = [
    { ...base, id: "hit", query: "retries never stop", gold: { "src/net/retry.js": [5, 12] } },
    { ...base, id: "miss", query: "palette accent", gold: { "src/billing/invoice.js": [4] } },
    { ...base, id: "later", query: "zebra", kind: "no-match", answers: [] },
  ];
  const file = join(
    tempFolder({ "small.jsonl": tasks.map((task) => JSON.stringify(task)).join("\n") }),
    "small.jsonl",
  );

  const { stdout } = await run([
    process.execPath,
    join(CHECKOUT, "bench/dist/bin.js"),
    "accuracy",
    dirname(root),
    file,
  ]);
  expect(stdout).toContain("| small | 2 | 50.0 | 50.0 | 50.0 | 50.0 |");
  expect(stdout).toContain("| no-match | 1 of 1 |");
});
