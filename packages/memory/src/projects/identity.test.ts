import { cpSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createJsonStore } from "@gromit/artifact";
import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import * as z from "zod";
import { openMemory, openProjects } from "../index.js";
import { openRules } from "../rules.js";

async function attachWithRule(home, summary) {
  const { root } = createTestRepo({ [`${summary}.js`]: "" }, { name: "api" });
  const memory = await openMemory({ repo: root, home });
  await memory.doctrine.add({ summary });
  return { root, memory };
}

function copyAndDelete(from, to) {
  cpSync(from, to, { recursive: true });
  rmSync(from, { recursive: true });
}

it.each([
  ["a rename", renameSync],
  ["a move to another disk", copyAndDelete],
])("follows %s, whether a hook or a query comes first", async (_, move) => {
  const home = tempFolder();
  const { root } = await attachWithRule(home, "Keep me");
  const [second, third] = [join(tempFolder(), "renamed"), join(tempFolder(), "again")];

  move(root, second);
  expect(await openRules({ home }).rulesFor("a.js", { from: second })).toMatchObject({
    project: { name: "api" },
    doctrine: [{ summary: "Keep me" }],
    gaps: [],
  });
  move(second, third);
  expect(await (await openMemory({ repo: third, home })).doctrine.list()).toMatchObject([
    { summary: "Keep me" },
  ]);
  expect(await openProjects({ home }).list()).toMatchObject([
    { name: "api", repo_path: third, missing: false },
  ]);
});

it("says how to re-point a project whose old path holds another repository", async () => {
  const home = tempFolder();
  const { root } = await attachWithRule(home, "Keep me");
  renameSync(root, `${root}-old`);
  renameSync(createTestRepo({ "stranger.js": "" }).root, root);

  expect(await openRules({ home }).rulesFor("a.js", { from: `${root}-old` })).toMatchObject({
    doctrine: [],
    gaps: [{ fix: `gromit project attach ${root}-old --name api` }],
  });
  expect(await openRules({ home }).rulesFor("a.js", { from: root })).toMatchObject({
    doctrine: [],
    gaps: [],
  });
});

it("gives an open memory nothing of the repository that took its name, and writes nothing there", async () => {
  const home = tempFolder();
  const { memory } = await attachWithRule(home, "Ours");
  await openProjects({ home }).detach("api", { force: true });
  const other = await attachWithRule(home, "Theirs");
  expect(other.memory.project).toBe("api");

  const store = createJsonStore({ checkCell: memory.assertAttached });
  const note = { name: "note", version: 1, schema: z.object({}) };
  for (const call of [
    () => memory.brief("anything"),
    () => memory.guide(),
    () => memory.doctrine.list(),
    () => memory.doctrine.add({ summary: "Stray" }),
    () => store.write(memory.cell, note, {}),
  ])
    await expect(call()).rejects.toMatchObject({ code: "REPO_MOVED" });
  expect(await other.memory.doctrine.list()).toMatchObject([{ summary: "Theirs" }]);
});

it("gives an open memory's doctrine to no repository that takes its folder", async () => {
  const { root, memory } = await attachWithRule(tempFolder(), "Ours");
  renameSync(root, `${root}-old`);
  renameSync(createTestRepo({ "stranger.js": "" }).root, root);
  await expect(memory.guide()).rejects.toMatchObject({ code: "REPO_MOVED" });
});
