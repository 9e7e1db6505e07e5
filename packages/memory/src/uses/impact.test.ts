import { describeImpact, describeShown } from "@gromit/fact/internal/uses";
import { run } from "@gromit/testing";
import { expect, it } from "vitest";
import { openRepo } from "./testing.js";

const test = (file, name, result) =>
  `import assert from "node:assert";\nimport { test } from "node:test";\nimport { ${name} } from "../src/${file}.js";\ntest("works", () => assert.equal(${name}(), ${result}));\n`;
const FILES = {
  "package.json": JSON.stringify({ type: "module", scripts: { test: "node --test" } }),
  "src/price.js": "export function rate() {\n  return 2;\n}\nexport function label() {\n  return 5;\n}\n",
  "src/cart.js":
    'import { rate } from "./price.js";\nexport function total() {\n  return Math.abs(rate());\n}\n',
  "src/page.js": 'import { total } from "./cart.js";\nexport function render() {\n  return total();\n}\n',
  "src/menu.js": 'import { label } from "./price.js";\nexport function menu() {\n  return label();\n}\n',
  "test/whole.test.js": test("page", "render", 2),
  "test/menu.test.js": test("menu", "menu", 5),
};

it("follows uses and not imports, to the tests that fail when the definition breaks", async () => {
  const { memory, root, write } = await openRepo(FILES);
  const impact = await memory.impact("rate");
  expect(
    impact.reached.map(({ path, name, line, depth, through }) => [`${path}:${line}`, name, depth, through]),
  ).toEqual([
    ["src/cart.js:3", "total", 1, "src/price.js:rate"],
    ["src/page.js:3", "render", 2, "src/cart.js:total"],
    ["test/whole.test.js:4", null, 3, "src/page.js:render"],
  ]);
  expect(impact).toMatchObject({ tests: ["test/whole.test.js"], unfollowed: 0 });

  const runProof = async () => (await run(["sh", "-c", impact.commands[0].run], { cwd: root })).code;
  expect(await runProof()).toBe(0);
  write({ "src/price.js": FILES["src/price.js"].replace("2", "3") });
  expect(await runProof()).not.toBe(0);
});

it("says that it stopped at its depth", async () => {
  const { memory } = await openRepo(FILES);
  const impact = await memory.impact("rate", { depth: 1 });
  expect(impact.reached).toHaveLength(1);
  expect(describeImpact(impact)).toContain("What lies beyond 1 definition wasn't followed");
  await expect(memory.impact("rate", { depth: 0 })).rejects.toMatchObject({ code: "INVALID_ARGUMENT" });
});

it("takes a file for all its definitions", async () => {
  const { memory } = await openRepo({ ...FILES, "src/boot.js": 'import "./price.js";' });
  const { reached, tests } = await memory.impact("src/price.js");
  expect(reached.filter(({ depth }) => depth === 1).map(({ path }) => path)).toEqual([
    "src/cart.js",
    "src/menu.js",
    "src/boot.js",
  ]);
  expect(tests.toSorted()).toEqual(["test/menu.test.js", "test/whole.test.js"]);
});

it("goes on through a call on an interface, and marks all beyond it as possible", async () => {
  const { memory } = await openRepo({
    "a.ts": `interface Store { save(): void }
class Disk implements Store { save() {} }
function keep(store: Store) { store.save(); }
function main() { keep(new Disk()); }`,
  });
  expect((await memory.impact("Disk.save")).reached).toMatchObject([
    { name: "keep", certainty: "possible" },
    { name: "main", certainty: "possible" },
  ]);
});

it("shows a definition's source and the definitions that it calls", async () => {
  const { memory } = await openRepo(FILES);
  const shown = await memory.show("total");
  expect(shown.definitions).toMatchObject([
    {
      source: "export function total() {\n  return Math.abs(rate());\n}",
      calls: [{ path: "src/price.js", name: "rate", line: 3 }],
    },
  ]);
  expect(describeShown(shown)).toContain("3    return Math.abs(rate());");
  // A line of a trace, at which no definition starts.
  expect(await memory.show("src/cart.js:3")).toMatchObject({
    path: "src/cart.js",
    imported_by: ["src/page.js"],
  });
  await expect(memory.show("carts.js")).rejects.toMatchObject({ code: "FILE_NOT_FOUND" });
});

it("lists a file's namesake before a test that always changes with it", async () => {
  const { memory, commit } = await openRepo({ "src/tax.js": "", "test/tax.test.js": "" });
  for (const n of [1, 2, 3, 4, 5, 6, 7, 8])
    commit("Both", { "src/tax.js": `${n}`, "test/all.test.js": `${n}` });
  expect((await memory.show("src/tax.js")).tests).toEqual(["test/tax.test.js", "test/all.test.js"]);
});

it("reaches a template's view and the test named after that, but not what the template includes", async () => {
  const { memory } = await openRepo({
    "shop/views.py": 'def details(request):\n    return render(request, "details.html")',
    "shop/tests/test_details.py": "def test_page(): pass",
    "templates/details.html": '{% include "row.html" %}',
    "templates/row.html": "<tr>",
  });
  const impact = await memory.impact("templates/details.html");
  expect(impact).toMatchObject({
    reached: [{ name: "details", relation: "view" }],
    tests: ["shop/tests/test_details.py"],
  });
  expect((await memory.impact("templates/row.html")).reached).toMatchObject([
    { path: "templates/details.html" },
  ]);
});

it("reaches a handler's route, but not the other handlers of that router", async () => {
  const { memory } = await openRepo({
    "go.mod": "module example.test/shop",
    "main.go": `package main
import "net/http"
func login(w http.ResponseWriter, r *http.Request) {}
func health(w http.ResponseWriter, r *http.Request) {}
func addRoutes() {
	http.HandleFunc("/login", login)
	http.HandleFunc("/health", health)
}`,
  });
  expect((await memory.impact("login")).reached.map(({ name }) => name)).toEqual(["addRoutes"]);
});

it("offers near names for a mistyped member, which ends as a file's name would", async () => {
  const { memory } = await openRepo({ "cart.js": "class Cart {\n  total() {}\n}" });
  await expect(memory.show("Cart.totl")).rejects.toMatchObject({
    code: "SYMBOL_NOT_FOUND",
    remedy: "Did you mean total?",
  });
  await expect(memory.show("Cart.js")).rejects.toMatchObject({ code: "FILE_NOT_FOUND" });
});
