import { appendFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createOutliner } from "@gromit/outline";
import { CHECKOUT, createTestRepo, GROMIT, run, tempFolder, writeFiles } from "@gromit/testing";
import { expect, it } from "vitest";
import lua from "./index.js";

const CART = `local price = require("shop.price")
local tax = require "shop.tax"
--[[ function old() require("gone") end ]]
function Cart:total(items)
  local add = function(item) return "end" end
  for _, item in ipairs(items) do
    if item then add(item) end
  end
end
`;
const FILES = {
  "lua/shop/cart.lua": CART,
  "lua/shop/price.lua": "local function net() end\n",
  "spec/cart_spec.lua": 'describe("cart", function() end)\n',
};

/** With a copy of the pack that a test may change. */
function setUp({ isInRepo = false } = {}) {
  const repo = createTestRepo(FILES);
  const home = tempFolder();
  const pack = join(isInRepo ? repo.root : tempFolder(), "pack");
  for (const name of ["index.js", "scan.js", "package.json"])
    cpSync(join(CHECKOUT, "examples/lua", name), join(pack, name));
  const gromit = (...args) =>
    run([process.execPath, GROMIT, ...args], { cwd: repo.root, env: { GROMIT_HOME: home } });
  async function show() {
    const { stdout, stderr } = await gromit("show", "lua/shop/cart.lua", "--json");
    const { symbols, imports, tests } = JSON.parse(stdout);
    return { names: symbols.map(({ name }) => name), imports, tests, stderr };
  }
  const edit = (name, before, after) =>
    writeFiles(pack, { [name]: readFileSync(join(pack, name), "utf8").replace(before, after) });
  return { ...repo, home, pack, gromit, show, edit };
}

it("outlines functions and requires, but none in comments or strings", async () => {
  expect(await createOutliner({ languages: [lua] }).outline("cart.lua", CART)).toEqual({
    definitions: [
      { name: "total", kind: "method", start_line: 4, end_line: 9, depth: 0 },
      { name: "add", kind: "function", start_line: 5, end_line: 5, depth: 1 },
    ],
    imports: [
      { specifier: "shop.price", line: 1 },
      { specifier: "shop.tax", line: 2 },
    ],
  });
});

it("gives the command outlines, imports and tests, which follow the files and the pack's own code", async () => {
  const { gromit, show, write, edit, pack } = setUp();
  await gromit("extractor", "add", pack);
  expect(await show()).toEqual({
    names: ["total", "add"],
    imports: ["lua/shop/price.lua"],
    tests: ["spec/cart_spec.lua"],
    stderr: "",
  });

  write({ "lua/shop/tax/init.lua": "return {}\n" });
  expect((await show()).imports).toEqual(["lua/shop/price.lua", "lua/shop/tax/init.lua"]);

  edit("scan.js", "return { name,", "return { name: fullName,");
  edit("index.js", '"*_spec.lua", ', "");
  expect(await show()).toMatchObject({ names: ["Cart:total", "add"], tests: [] });

  // The built-in pack takes over again.
  await gromit("extractor", "remove", "lua");
  expect(await show()).toMatchObject({ names: ["total", "add"], tests: ["spec/cart_spec.lua"], stderr: "" });
});

it("runs on trial, and stores nothing", async () => {
  const { gromit, pack, home } = setUp();
  const { stdout } = await gromit("extractor", "run", pack);
  expect(stdout).toContain("Lua source: defines total, add; imports lua/shop/price.lua");
  expect(stdout).toContain("Lua test: defines nothing");
  expect(readdirSync(home)).toEqual([]);
});

it("is not loaded from a repository once it has changed there", async () => {
  const { gromit, show, edit, pack } = setUp({ isInRepo: true });
  edit("scan.js", "return { name,", "return { name: fullName,");
  await gromit("extractor", "add", pack);
  appendFileSync(join(pack, "scan.js"), "// Pulled.\n");
  expect(await show()).toMatchObject({
    names: ["total", "add"],
    stderr: expect.stringContaining("it lies in this repository and has changed"),
  });
});

it("answers without the imports that a resolver fails on, and says so every time", async () => {
  const { gromit, show, edit, pack } = setUp();
  edit("index.js", "const module =", 'console.log("chatter"); throw new Error("boom"); const module =');
  await gromit("extractor", "add", pack);
  const expected = {
    names: ["total", "add"],
    imports: [],
    stderr: expect.stringMatching(/"lua" failed .* boom \(index\.js:\d+\)/),
  };
  expect([await show(), await show()]).toMatchObject([expected, expected]);
});

it("gives up the one file on which a pack hangs", async () => {
  const { show, edit, pack, home } = setUp();
  edit("scan.js", "const lastLine", 'while (source.includes("net()")); const lastLine');
  writeFiles(home, {
    "config.toml": `[[extractors]]\nname = "lua"\nkind = "language"\npath = ${JSON.stringify(join(pack, "index.js"))}\ntimeout_seconds = 3\n`,
  });
  expect((await show()).stderr).toMatch(/price\.lua has no outline: .* didn't finish in 3 s/);
  expect(await show()).toMatchObject({
    names: ["total", "add"],
    imports: ["lua/shop/price.lua"],
    stderr: "",
  });
});
