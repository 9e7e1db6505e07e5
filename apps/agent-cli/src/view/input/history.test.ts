import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createJsonStore } from "@gromit/artifact";
import { redactSecrets } from "@gromit/repo/internal";
import { tempFolder, writeFiles } from "@gromit/testing";
import { expect, it } from "vitest";
import { History } from "./history.js";
import { createHistoryStore } from "./history-store.js";

const FILE = "agent/history.json";

function setUp(stored?: object) {
  const cell = { name: "shop", dir: tempFolder() };
  if (stored) writeFiles(cell.dir, { [FILE]: JSON.stringify(stored) });
  const openStore = () => createHistoryStore({ artifacts: createJsonStore(), cell, redact: redactSecrets });
  return { openStore, readFile: () => readFileSync(join(cell.dir, FILE), "utf8") };
}

it("keeps what two agents add at once, up to its limit, and each prompt once", async () => {
  const { openStore } = setUp({
    version: 1,
    prompts: Array.from({ length: 500 }, (_, index) => `old ${index}`),
  });
  await Promise.all(["one", "two", "old 250"].map((prompt) => openStore().add(prompt)));
  const prompts = await openStore().read();
  expect(prompts.slice(-3).sort()).toEqual(["old 250", "one", "two"]);
  expect([prompts.length, new Set(prompts).size, prompts[0]]).toEqual([500, 500, "old 2"]);
});

it("saves no secret, nothing private and nothing huge, but recalls them until it ends", async () => {
  const { openStore } = setUp();
  const history = new History(openStore(), expect.unreachable);
  history.add("x".repeat(20_000), { isPrivate: false });
  history.add('use password = "swordfish"', { isPrivate: false });
  history.add("in private", { isPrivate: true });
  await history.finishSaving();

  expect(await openStore().read()).toEqual([expect.stringMatching(/^use password = "(?!swordfish)/)]);
  expect([history.recall("older", ""), history.recall("older", "")]).toEqual([
    "in private",
    'use password = "swordfish"',
  ]);
});

it("says once that it can't use a newer release's file, and leaves that alone", async () => {
  const { openStore, readFile } = setUp({ version: 2 });
  const errors = [];
  const history = new History(openStore(), (error) => errors.push(error.code));
  await history.load();
  history.add("one", { isPrivate: false });
  await history.finishSaving();
  expect([errors, readFile(), history.recall("older", "")]).toEqual([
    ["VERSION_TOO_NEW"],
    '{"version":2}',
    "one",
  ]);
});
