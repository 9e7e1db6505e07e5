import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo, SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory } from "../index.js";
import { openRules } from "../rules.js";

const SECRET = "Zq8xV2mKp4Lw9Tn3";
const SUMMARY = `Staging is postgres://app:${SECRET}@db/app, as in src/gone/db.js`;

async function setUp() {
  const [{ root }, home] = [createTestRepo(SHOP), tempFolder()];
  const memory = await openMemory({ repo: root, home });
  const added = await memory.doctrine.add({ summary: SUMMARY });
  const stored = () => readFileSync(join(memory.cell.dir, "doctrine/rules.json"), "utf8");
  return { root, home, memory, added, stored };
}

it("hides a secret in doctrine from every answer", async () => {
  const { root, home, memory, added } = await setUp();
  const answers = {
    added,
    brief: await memory.brief("retry"),
    project: await memory.context("project"),
    guide: await memory.guide(),
    report: readFileSync((await memory.report()).path, "utf8"),
    status: await memory.status(),
    facts: await memory.facts.list({ category: "declared" }),
    why: await memory.facts.why(added.id),
    list: await memory.doctrine.list(),
    export: await memory.doctrine.export(),
    rules: await openRules({ home }).rulesFor("a.js", { from: root }),
    hook: await openRules({ home }).doctrineAt(root),
    imported: await memory.doctrine.import(JSON.stringify([{ ...added, scope: ["src"] }])),
    removed: await memory.doctrine.remove(added.id),
  };
  for (const [name, answer] of Object.entries(answers)) {
    expect(JSON.stringify(answer), name).toContain("app:[REDACTED]@db");
    expect(JSON.stringify(answer), name).not.toContain(SECRET);
  }
});

it("keeps what was written when a rule comes back from an export or an editor with the same words", async () => {
  const { memory, added, stored } = await setUp();
  expect(await memory.doctrine.import(await memory.doctrine.export())).toMatchObject({ unchanged: 1 });
  await memory.doctrine.replace([added], [{ ...added, scope: ["src"] }]);
  expect(JSON.parse(stored()).rules).toMatchObject([{ summary: SUMMARY, scope: ["src"] }]);
});

it("keeps what was hidden when the words around it are edited, unless that would show it", async () => {
  const { memory, added, stored } = await setUp();
  const rename = (summary) => summary.replace("Staging", "Testing");
  await memory.doctrine.replace([added], [{ ...added, summary: rename(added.summary) }]);
  expect(JSON.parse(stored()).rules).toMatchObject([{ summary: rename(SUMMARY) }]);

  await memory.doctrine.edit(added.id, { summary: added.summary });
  expect(JSON.parse(stored()).rules).toMatchObject([{ summary: SUMMARY }]);

  await memory.doctrine.edit(added.id, { summary: "Write [REDACTED] in logs" });
  expect(await memory.doctrine.list()).toMatchObject([{ summary: "Write [REDACTED] in logs" }]);
});
