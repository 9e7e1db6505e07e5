import { chmodSync, rmSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo, SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory } from "../index.js";

async function setUp() {
  const repo = createTestRepo(SHOP);
  const memory = await openMemory({ repo: repo.root, home: tempFolder() });
  const brief = async (options) =>
    Object.fromEntries(
      (await memory.briefChanged(options)).sections.map(({ name, content }) => [name, content]),
    );
  return { ...repo, memory, brief };
}

it("gives the changed definition, its companions, its rules and its narrowest test", async () => {
  const { memory, brief, commit, write } = await setUp();
  const retry = (n) => `${SHOP["src/net/retry.js"]}\nexport function limit() {\n  return ${n};\n}\n`;
  for (const n of [1, 2, 3]) commit(`Limit ${n}`, { "src/net/retry.js": retry(n), "docs/limits.md": `${n}` });
  await memory.doctrine.add({ summary: "Never retry a payment", scope: ["src/net"] });
  await memory.doctrine.add({ summary: "Round to cents", scope: ["src/billing"] });
  write({ "src/net/retry.js": retry(9) });

  const packet = await brief();
  expect(packet.task).toContain("- modified: `src/net/retry.js`");
  expect(packet.code).toMatch(/retry\.js:14-16[\s\S]*return 9/);
  expect(packet["also-change"]).toMatch(/limits\.md` .* 3 of its 3 commits$/m);
  expect(packet.code).not.toContain("for (let attempt");
  expect(packet.doctrine).toMatch(/^- Never retry a payment.*$/);
  expect(packet.conventions).not.toContain("cents");
  expect(packet["proof-requirements"]).toContain("`npm test -- test/retry.test.js`");
});

it("names the files that still import a deleted one, and proves it through their tests", async () => {
  const { brief, root } = await setUp();
  rmSync(join(root, "src/net/backoff.js"));

  const packet = await brief();
  expect(packet["also-change"]).toBe("- `src/net/retry.js` imports backoff.js (deleted)");
  expect(packet["proof-requirements"]).toContain("`npm test -- test/retry.test.js`");
});

it("names the files that used a deleted class, where imports go by name", async () => {
  const { brief, commit, root } = await setUp();
  const cart = (n) => ({
    "src/shop/Cart.java": `package shop;\npublic class Cart { int n = ${n}; }`,
    "src/web/Page.java": `package web;\nimport shop.Cart;\nclass Page { Cart cart; int n = ${n}; }`,
  });
  for (const n of [1, 2, 3]) commit("Together", cart(n));
  rmSync(join(root, "src/shop/Cart.java"));
  expect((await brief())["also-change"]).toBe("- `src/web/Page.java` imports Cart.java (deleted)");
});

it("gives a command for each package that the work reaches", async () => {
  const { brief, commit, write } = await setUp();
  const manifest = (name) => JSON.stringify({ name, scripts: { test: "vitest run" } });
  commit("Packages", {
    "p/a/package.json": manifest("a"),
    "p/a/n.ts": "export const n = 1;",
    "p/b/package.json": manifest("b"),
    "p/b/b.test.ts": 'import "../a/n.js";',
    "p/c/package.json": manifest("c"),
  });
  write({
    "p/a/n.ts": "export const n = 2;",
    "p/a/new.ts": "export {};",
    "p/c/package.json": manifest("renamed"),
  });

  expect((await brief())["proof-requirements"].match(/(?<=test: ).*(?= \(from)/g)).toEqual([
    "`npm test -- b.test.ts` in `p/b`",
    "`npm test` in `p/a`",
    "`npm test` in `p/c`",
  ]);
});

it("proves a test that is only planned by running that test", async () => {
  const { memory } = await setUp();
  const commandsFor = async (path) => (await memory.proof([path])).commands.map(({ run }) => run);
  expect(await commandsFor("test/limits.test.js")).toEqual(["npm test -- test/limits.test.js"]);
  expect(await commandsFor("src/latest.js")).toEqual(["npm test"]);
});

it("includes committed work when given a base, and asks for every test if a file has none", async () => {
  const { brief, git, commit } = await setUp();
  git("checkout", "-b", "work");
  commit("Work", { "src/lonely.js": "export const a = 1;", "src/ui/theme.js": "export const b = 2;" });

  expect((await brief()).task).toContain("Nothing differs");
  expect((await brief({ base: "main" }))["proof-requirements"]).toMatch(
    /theme\.test\.js[\s\S]*test: `npm test` /,
  );
});

it("says what a merge brings in, and what a file's text doesn't show", async () => {
  const { brief, git, commit, root } = await setUp();
  git("checkout", "-b", "side");
  commit("Theirs", { "src/theirs.js": "export const a = 1;" });
  git("checkout", "main");
  git("merge", "--no-ff", "--no-commit", "side");
  chmodSync(join(root, "src/net/retry.js"), 0o755);

  expect((await brief()).task.split(": 1 file changed. ")[1]).toBe(
    "That leaves out 1 file that the merge in progress brings in.\n\n- modified: `src/net/retry.js` (only its mode)",
  );
});
