import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openRepo } from "./testing.js";

/** Null deletes a file. */
async function briefAfter(files, changes, options) {
  const { memory, write, root } = await openRepo(files);
  for (const [path, text] of Object.entries(changes)) {
    if (text === null) rmSync(join(root, path));
    else write({ [path]: text });
  }
  const { sections } = await memory.briefChanged(options);
  return Object.fromEntries(sections.map(({ name, content }) => [name, content]));
}

const listLeftovers = ({ leftovers = "" }) =>
  [...leftovers.matchAll(/^- `(\S+)` ((?:may )?still \w+)/gm)].map(([, at, verb]) => `${at} ${verb}`);

it("marks the changed lines, and gives the uses of what changed in place of the importers", async () => {
  const price = (rate) =>
    `export function rate() {\n  const base = 1;\n  return ${rate};\n}\n\nexport function label() {}\n`;
  const others = [...Array(20).keys()].map((n) => [
    `src/menu${n}.js`,
    'import { label } from "./price.js";\nlabel();',
  ]);
  const packet = await briefAfter(
    {
      ...Object.fromEntries(others),
      "src/price.js": price(2),
      "src/cart.js": 'import { rate } from "./price.js";\nfunction total() {\n  return rate();\n}',
      "test/rates.test.js": 'import { rate } from "../src/price.js";\nrate();',
      "test/labels.test.js": 'import { label } from "../src/price.js";\nlabel();',
    },
    { "src/price.js": price(3) },
  );
  expect(packet.code).toContain("### src/price.js:1-4\n\nChanged lines: 3.\n```");
  expect(packet["also-change"]).toBe("- `src/cart.js:3` in `total` uses `rate`: `return rate();`");
  expect(packet["proof-requirements"]).toContain("`test/rates.test.js` uses `rate`");
  expect(packet["proof-requirements"]).not.toContain("labels");
  expect(packet.leftovers).toBeUndefined();
});

const CART =
  "class Cart:\n    def grand_total(self):\n        return 1\n\n    def twice(self):\n        return self.grand_total()\n";
const RENAMED = {
  "shop/cart.py": CART,
  "shop/page.py":
    "from shop.cart import Cart\n\ndef show(cart: Cart, thing):\n    cart.grand_total()\n    thing.grand_total()\n    grand_total = 1\n",
  "templates/cart.html": "{{ cart.grand_total }}",
  "config.yaml": "columns: [grand_total]",
  "CHANGELOG.md": "Added grand_total.",
};

it("lists what still uses a renamed method, in its own file, templates and config too", async () => {
  const packet = await briefAfter(RENAMED, { "shop/cart.py": CART.replace("grand_total", "amount") });
  expect(listLeftovers(packet)).toEqual([
    "shop/cart.py:6 still uses",
    "shop/page.py:4 still uses",
    "shop/page.py:5 may still use",
    "config.yaml:1 still mentions",
    "templates/cart.html:1 still mentions",
  ]);
});

it("shows no line of an excluded file", async () => {
  const exclude = (path) => path === "config.yaml";
  const packet = await briefAfter(
    RENAMED,
    { "shop/cart.py": CART.replace("grand_total", "amount") },
    { exclude },
  );
  expect(packet.leftovers).toContain("cart.html");
  expect(packet.leftovers).not.toContain("columns");
});

it("lists none for a definition that moved with its users, or whose namesake lives on", async () => {
  const packet = await briefAfter(
    {
      "a.ts": "export function round() {}\nexport function trim() {}",
      "b.ts": 'import { round } from "./a";\nround();\n" a".trim();',
      "c.ts": "function trim() {}\ntrim();",
      "README.md": "Call `round`, then `trim`.",
    },
    { "a.ts": 'export { round } from "./math";', "math.ts": "export function round() {}" },
  );
  expect(packet.leftovers).toBeUndefined();
});

it.each([
  [
    "TypeScript",
    { "a.ts": "export function old() {}", "b.ts": 'import { old as o } from "./a";\no();' },
    ["b.ts:1", "b.ts:2"],
  ],
  ["Python", { "app/a.py": "def old(): pass", "b.py": "from app.a import old\nold()" }, ["b.py:1", "b.py:2"]],
  ["Go", { "a.go": "package p\nfunc Old() {}", "b.go": "package p\nfunc f() { Old() }" }, ["b.go:2"]],
  [
    "Java",
    {
      "s/Old.java": "package s;\npublic class Old {}",
      "w/B.java": "package w;\nimport s.Old;\nclass B { Old o; }",
    },
    ["w/B.java:2", "w/B.java:3"],
  ],
])("lists the uses of what a deleted %s file defined", async (_, files, lines) => {
  const packet = await briefAfter(files, { [Object.keys(files)[0]]: null });
  expect(listLeftovers(packet)).toEqual(lines.map((line) => `${line} still uses`));
});

it("lists the uses of an export or an import that was dropped, while its definition stays", async () => {
  const packet = await briefAfter(
    {
      "a.ts": "export function round() {}",
      "index.ts": 'export { round } from "./a";',
      "b.ts": 'import { round } from "./index";',
      "c.ts": 'import { round } from "./a";\nround();',
    },
    { "index.ts": "export {};", "c.ts": "export {};\nround();" },
  );
  expect(listLeftovers(packet)).toEqual(["b.ts:1 still uses", "c.ts:2 still uses"]);
});

it("lists what still names a deleted template, a renamed route or a renamed style", async () => {
  const urls = (name) => `from django.urls import path\nurlpatterns = [path("c/", view, name="${name}")]`;
  const packet = await briefAfter(
    {
      "urls.py": urls("cart-page"),
      "views.py": 'render(request, "shop/old.html")',
      "templates/shop/old.html": "",
      "templates/base.html": "{% url 'cart-page' %}\n<a class=\"big-button\">",
      "site.css": ".big-button { color: red }",
    },
    { "urls.py": urls("basket"), "templates/shop/old.html": null, "site.css": ".large { color: red }" },
  );
  expect(listLeftovers(packet)).toEqual(
    ["templates/base.html:1", "templates/base.html:2", "views.py:1"].map((at) => `${at} still mentions`),
  );
});

const BARRELS = {
  "lib/a.ts": "export function round() {}",
  "lib/index.ts": 'export * from "./a";',
  "index.ts": 'export * from "./lib";',
  "b.ts": 'import { round } from "./index";\nround();',
  "c.ts": 'import { trim } from "./lib/a";',
};
const DEFAULT = { "a.js": "export default function round() {}", "b.js": 'import r from "./a.js";\nr();' };

it.each([
  [
    "an export behind barrels",
    BARRELS,
    { "lib/a.ts": "function round() {}\nexport {};" },
    ["b.ts:1", "b.ts:2"],
  ],
  ["an `export *`", BARRELS, { "lib/index.ts": "export {};" }, ["b.ts:1", "b.ts:2"]],
  ["a barrel", BARRELS, { "lib/index.ts": null }, ["b.ts:1", "b.ts:2", "index.ts:1"]],
  ["an `export *` that another replaces", BARRELS, { "index.ts": 'export * from "./lib/a";' }, []],
  [
    "an `import *`",
    { "a.py": "def tidy(): pass", "b.py": "from a import *\ntidy()", "c.py": "from b import tidy" },
    { "b.py": "\ntidy()" },
    ["b.py:2", "c.py:1"],
  ],
  ["a default export", DEFAULT, { "a.js": "export function round() {}" }, ["b.js:1", "b.js:2"]],
  ["a file with a default export", DEFAULT, { "a.js": null }, ["b.js:1", "b.js:2"]],
  [
    "`module.exports`, whose members stay",
    { "a.js": "module.exports = { round() {} };", "b.js": 'const a = require("./a.js");\na.round();' },
    { "a.js": "exports.round = () => {};" },
    [],
  ],
  [
    "a Go field that a literal names",
    { "a.go": "package p\ntype S struct{ Old int }", "b.go": "package p\nvar _ = S{Old: 1}" },
    { "a.go": "package p\ntype S struct{ New int }" },
    ["b.go:2"],
  ],
  [
    "a name that another module gets by itself",
    { "a.py": "def tidy(): pass", "b.py": "def __getattr__(name): pass", "c.py": "import b\nb.tidy()" },
    { "a.py": "" },
    [],
  ],
])("lists what is left of dropping %s", async (_, files, changes, lines) => {
  expect(listLeftovers(await briefAfter(files, changes))).toEqual(lines.map((line) => `${line} still uses`));
});

it("isn't sure that a name needs the library import that was dropped", async () => {
  const packet = await briefAfter(
    { "a.js": 'import { suite } from "vitest";\nsuite();\nthing.suite;', "b.py": "import os\nos.getcwd()" },
    { "a.js": "export {};\nsuite();\nthing.suite;", "b.py": "\nos.getcwd()" },
  );
  expect(listLeftovers(packet)).toEqual(["b.py:2 still uses", "a.js:2 may still use"]);
});

it("takes no everyday word, single letter or record for a mention", async () => {
  const workflows = [...Array(6).keys()].map((n) => [`ci/${n}.yml`, "run: make\ndefault: true\nmode: 'P'"]);
  const packet = await briefAfter(
    {
      ...Object.fromEntries(workflows),
      "tasks.js":
        "export function run() {}\nexport const P = 1;\nexport const oldName = 1;\nexport default 1;",
      "jobs.yml": "handler: tasks.run",
      "doc/changes/1.2.rst": "Added oldName.",
      "package-lock.json": '{"oldName": 1}',
    },
    { "tasks.js": "export {};" },
  );
  expect(listLeftovers(packet)).toEqual(["jobs.yml:1 still mentions"]);
});

it("takes a field with an everyday name for mentioned only where it is written as one", async () => {
  const pages = [...Array(6).keys()].map((n) => [`docs/${n}.md`, "See example.com/memos"]);
  const packet = await briefAfter(
    {
      ...Object.fromEntries(pages),
      "a.py": "class Page:\n    memos = []",
      "list.html": "{{ item.memos }}",
      "view.yml": 'columns: ["memos"]',
    },
    { "a.py": "class Page:\n    notes = []" },
  );
  expect(listLeftovers(packet)).toEqual(["list.html:1 still mentions", "view.yml:1 still mentions"]);
});

it("lists a renamed field's templates and comments, although another package has a field of that name", async () => {
  const model = (field) => `package model\n// ErrorCount grows.\ntype Feed struct { ${field} int }`;
  const packet = await briefAfter(
    {
      "model/feed.go": model("ErrorCount"),
      "client/feed.go": "package client\n// ErrorCount is sent.\ntype Feed struct { ErrorCount int }",
      "views/list.html": "{{ if .ErrorCount }}",
    },
    { "model/feed.go": model("Failures") },
  );
  expect(listLeftovers(packet)).toEqual([
    "model/feed.go:2 still mentions",
    "views/list.html:1 still mentions",
  ]);
});

it("lists an import of a deleted file that takes no name from it", async () => {
  const packet = await briefAfter(
    { "setup.ts": "start();", "main.ts": 'run();\nimport "./setup";' },
    { "setup.ts": null },
  );
  expect(packet.leftovers).toBe('- `main.ts:2` still uses `setup.ts`: `import "./setup";`');
});
