import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it, onTestFinished } from "vitest";
import { openMemory, renderPacket } from "../index.js";

async function setUp(files) {
  const repo = createTestRepo(files);
  const memory = await openMemory({ repo: repo.root, home: tempFolder() });
  onTestFinished(() => memory.close());
  async function read(pending) {
    const packet = await pending;
    return {
      ...Object.fromEntries(packet.sections.map(({ name, content }) => [name, content])),
      text: renderPacket(packet),
      named: packet.files.map(({ path }) => path),
      shown: packet.files.filter(({ ranges }) => ranges.length > 0).map(({ path }) => path),
    };
  }
  return {
    ...repo,
    memory,
    brief: (task, options) => read(memory.brief(task, options)),
    briefChanged: (options) => read(memory.briefChanged(options)),
  };
}

const filler = (name) => `export function ${name}(rows) {\n${"  rows.push(rows.length);\n".repeat(25)}}\n`;

it("gives a named definition, its uses and its test, and not the words that resemble it", async () => {
  const { brief } = await setUp({
    "package.json": JSON.stringify({ scripts: { test: "vitest run" } }),
    "src/money.js": `${filler("sortRows")}\nexport function roundTotal(total) {\n  return Math.round(total);\n}\n\n${filler("padRows")}`,
    "src/cart.js":
      'import { roundTotal } from "./money.js";\n\nexport function pay(cart) {\n  return roundTotal(cart.sum);\n}\n',
    "src/game.js": "// Each round has a total.\nexport function nextRound(round) {\n  return round + 1;\n}\n",
    "test/sums.test.js": 'import { roundTotal } from "../src/money.js";\nit("sums", () => roundTotal(1));\n',
    "test/game.test.js": 'it("has a total for a round that is negative", () => {});\n',
  });

  const packet = await brief("roundTotal should keep a negative sign");
  expect(packet.code).toContain("### src/money.js:29-31\n\nWhy: defines `roundTotal`.");
  expect(packet.shown).toEqual(["src/money.js"]);
  expect(packet["also-change"]).toContain("- `src/cart.js:4` in `pay` uses `roundTotal`");
  expect(packet["proof-requirements"]).toContain("`test/sums.test.js` uses `roundTotal`");
  expect(packet.text).not.toMatch(/game|rows\.push/);
  expect(
    (await brief("roundTotal should keep a negative sign", { exclude: (path) => /cart/.test(path) })).text,
  ).not.toContain("cart");
});

it("takes two plain words with a dot for a member of the class or module that the first names", async () => {
  const method = (name) => `  ${name}(rows) {\n${"    rows.push(this.cart);\n".repeat(25)}  }\n`;
  const { brief } = await setUp({
    "src/models.js": `export class Box {\n${method("total")}${method("fill")}}\n\nexport class Cart {\n${method("clear")}${method("total")}}\n`,
    "src/settings.js": `${filler("json")}\n${filler("reload")}`,
    "src/settings.json": "{}\n",
  });

  const ofInstance = await brief("cart.total should never be negative");
  expect(ofInstance.code).toContain("### src/models.js:86-112\n\nWhy: defines `total`.");
  expect(ofInstance.code.match(/^### /gm)).toHaveLength(1);
  expect((await brief("settings.reload should keep the rows")).code).toContain("Why: defines `reload`.");
  expect((await brief("settings.json should keep the rows")).text).not.toContain("defines `json`");
  expect((await brief("invoice.total should keep the rows")).text).not.toContain("defines `total`");
});

it.each(["can_vote?", "lock_out!"])("points at `%s`, whose name ends in a mark", async (name) => {
  const method = (each) => `  def ${each}\n${"    @user.banned\n".repeat(20)}  end\n`;
  const { brief } = await setUp({
    "app/user.rb": `class User\n${["ban", name, "banned_users"].map(method).join("\n")}end\n`,
  });
  const { code } = await brief(`user.${name} is wrong`);
  expect(code).toContain(`### app/user.rb:25-46\n\nWhy: defines \`${name}\`.`);
});

it("follows a quoted message from its catalog to the code that shows it, and to the test that has it", async () => {
  const { brief } = await setUp({
    "package.json": JSON.stringify({ scripts: { test: "vitest run" } }),
    "src/locales/en.json": JSON.stringify(
      { pay: { hello: "Hello", refused: "Your card was declined." } },
      null,
      2,
    ),
    "src/till.js": `${filler("sortRows")}\nexport function ring(sale) {\n  return sale.ok || t("pay.refused");\n}\n`,
    "src/cards.js": "// Your card, if it was declined.\nexport function listDeclinedCards() {}\n",
    "test/cards.test.js": 'it("was a declined card", () => t("repay.refused"));\n',
    "test/shop.test.js": 'it("says so", () => expect(page).toContain("Your card was declined."));\n',
  });

  const packet = await brief('"Your card was declined" is shown for cash too');
  expect(packet.code).toContain("### src/locales/en.json:4-4");
  expect(packet.code).toContain("### src/till.js:29-31\n\nWhy: uses the text by its name, pay.refused");
  expect(packet["proof-requirements"]).toContain("`test/shop.test.js` has the same text");
  expect(packet.text).not.toMatch(/Hello|rows\.push|cards\.test\.js` has/);
  const exclude = (path) => path.endsWith("en.json");
  expect((await brief('"Your card was declined" is shown', { exclude })).text).not.toContain("by its name");
});

it("shows one line of a table of routes, and its handler in the same file", async () => {
  const routes = ["carts", "slips", "users"].map((name) => `app.get("/${name}/:id", show_${name});`);
  const { brief } = await setUp({
    "app.js": `const app = require("express")();\n\n${["show_carts", "show_slips"].map(filler).join("\n").replaceAll("export ", "")}\n${routes.join("\n")}\n\nfunction throttle(rate, limit, window) {\n  return rate * window < limit;\n}\n`,
  });
  const { code } = await brief("GET /slips/7 returns 500");
  expect(code.match(/(?<=### app.js:)\S+/g)).toEqual(["31-57", "60-60"]);
  for (const options of [{}, { files: ["app.js"] }])
    expect((await brief("GET /slips/7 ignores the rate limit window", options)).code).toContain(
      "function throttle",
    );
});

it("shows the handler and the template of a route that a task names", async () => {
  const { brief } = await setUp({
    "manage.py": "import django\n",
    "shop/__init__.py": "",
    "shop/urls.py":
      'from django.urls import path\nfrom shop import views\n\nurlpatterns = [\n    path(\n        "orders/<int:id>/slip/",\n        views.printout,\n    ),\n]\n',
    "shop/views.py":
      'from django.shortcuts import render\n\n\ndef printout(request, id):\n    return render(request, "paper.html")\n',
    "shop/templates/paper.html": "<p>Thanks</p>\n",
  });
  const packet = await brief("GET /orders/7/slip/ returns 500");
  expect(packet.shown.toSorted()).toEqual(["shop/urls.py", "shop/views.py"]);
  expect(packet.code).toContain("of `shop/urls.py:6`");
  expect(packet["also-change"]).toContain("`shop/templates/paper.html:1` is the template of `printout`");
});

it("shows the function to which a handler leaves the work, and names the test that asks for its route", async () => {
  const { brief } = await setUp({
    "package.json": JSON.stringify({ scripts: { test: "vitest run" } }),
    "app/api/sites/[id]/reset/route.ts": [
      'import { canUpdateSite, resetSite } from "../../../../../queries";',
      "export function POST(id) {\n  return canUpdateSite(id) && resetSite(id);\n}\n",
    ].join("\n"),
    "queries/index.ts": 'export * from "./store";\n',
    "queries/store.ts": ["canUpdateSite", "resetSite", "dropSite"].map(filler).join("\n"),
    "test/api.test.ts": 'it("resets", () => post(`/api/sites/${site.id}/reset`));\n',
    "test/users.test.ts": 'it("posts a reset of the sessions", () => post("/api/sites/7/reset/undo"));\n',
  });

  const task = "POST /api/sites/7/reset keeps the sessions";
  const packet = await brief(task);
  expect(packet.code).toContain(
    "### queries/store.ts:29-55\n\nWhy: defines `resetSite`, which `POST` calls.",
  );
  expect(packet.code).toContain("Why: has the route /api/sites/[id]/reset.");
  expect(packet.code.match(/^### /gm)).toHaveLength(2);
  expect(packet["proof-requirements"]).toContain(
    "`test/api.test.ts` has a URL that fits `/api/sites/[id]/reset`",
  );
  expect(packet.text).not.toContain("users.test");
  expect((await brief(task, { exclude: (path) => /store/.test(path) })).text).not.toContain("store.ts");
});

it("takes a name for the definition that has it with a capital, and names each file once", async () => {
  const repo = await setUp({
    "go.mod": "module shop\n",
    "rules.go": "package shop\n\n// An operator for ignored days.\ntype NotInTheLast struct{}\n",
    "query.go": "package shop\n\nfunc build() any { return NotInTheLast{} }\n",
  });
  for (const count of [1, 2, 3]) {
    for (const path of ["rules.go", "query.go"]) appendFileSync(join(repo.root, path), `\n// ${count}\n`);
    repo.commit(`Step ${count}`);
  }

  const packet = await repo.brief("notInTheLast is an operator that ignores days, against the rules");
  expect(packet.code).toContain("Why: defines `NotInTheLast`.");
  expect(packet["also-change"]).toContain("`query.go:3` in `build` uses `NotInTheLast`");
  expect(packet["also-change"].match(/query\.go/g)).toHaveLength(1);
});

it("names the types that a task gives a field, a migration of theirs, and a component's template", async () => {
  const { brief } = await setUp({
    "shop/models.py":
      "from django.db import models\n\nclass Tag(models.Model):\n    name = models.TextField()\n",
    "shop/migrations/0001_initial.py": 'operations = [migrations.CreateModel(name="Tag")]\n',
    "shop/api.py": "class TagSerializer:\n    pass\n",
    "ui/chip.tsx": "export function Tag() {}\n",
    "ui/editor.ts": [
      '@Component({ templateUrl: "./editor.html" })',
      "export class Editor {\n  showDescriptionField(tag) {\n    return tag.description;\n  }\n}\n",
    ].join("\n"),
    "ui/editor.html": "<input>\n",
  });

  const task = "Tags should have a description field, and show that description";
  const packet = await brief(task);
  expect(packet.named).toEqual(expect.arrayContaining(["shop/models.py", "shop/api.py"]));
  expect(packet["also-change"]).toContain("`shop/migrations/0001_initial.py:1` is a migration of `Tag`");
  expect(packet["also-change"]).toContain("`ui/editor.html` is the template of `ui/editor.ts`");
  expect(packet["also-change"]).not.toContain("chip");
  expect((await brief(task, { exclude: (path) => /^shop|html/.test(path) })).text).not.toMatch(
    /shop\/|`ui\/editor.html`/,
  );
});

it("shows all of a handler that is cut into several chunks", async () => {
  const step = (at) => `    step${at} = prepare()\n${"    work()\n".repeat(20)}`;
  const { brief } = await setUp({
    "app.py": `@app.route("/notes/<int:id>/votes")\ndef vote(id):\n${[1, 2, 3, 4, 5].map(step).join("\n")}`,
  });
  expect((await brief("POST /notes/5/votes gives 500")).code).toContain("step5 = prepare()");
});

it("shows the method of a class-based view that answers the request", async () => {
  const method = (name) => `    def ${name}(self):\n${"        work()\n".repeat(25)}`;
  const { brief } = await setUp({
    "urls.py":
      'from django.urls import path\nfrom views import Votes\n\nurlpatterns = [path("notes/votes/", Votes.as_view())]\n',
    "views.py": `class Votes(View):\n    model = None\n\n${["get", "post", "delete"].map(method).join("\n")}`,
  });
  const { code } = await brief("POST /notes/votes/ fails");
  expect(code.match(/^ {4}def \w+/gm)).toEqual(["    def post"]);
});

it("shows just the type, for a task that only gives it a field", async () => {
  const { brief } = await setUp({
    "schema.prisma": `model Team {\n  id Int\n}\n\nmodel Site {\n  id Int\n}\n${"\nmodel Log {\n  id Int\n}\n".repeat(6)}`,
    ...Object.fromEntries(
      ["addColumn", "addSite", "addNotes", "editColumn", "listSites"].map((name) => [
        `ui/${name}.js`,
        filler(name),
      ]),
    ),
  });
  const { code, named } = await brief("Add a remark column to Site");
  expect(named).toContain("ui/addSite.js");
  expect(code).toContain("### schema.prisma:5-7\n\nWhy: defines `Site`.");
  expect(code).not.toContain("function editColumn");
});

it("shows where a name that nothing defines is used, and not the words that resemble it", async () => {
  const { brief } = await setUp({
    "check-env.js": ["checkEnv", "disableCheck", "ignoreBot"].map(filler).join("\n"),
    "send.js": `${filler("sortRows")}\nexport function send() {\n  return process.env.DISABLE_BOT_CHECK;\n}\n`,
    "busy.js": `export function count(row) {\n${"  row.hit_count++;\n".repeat(7)}}\n`,
  });
  const { code } = await brief("DISABLE_BOT_CHECK is ignored");
  expect(code).toContain("### send.js:29-31\n\nWhy: has the name DISABLE_BOT_CHECK.");
  expect(code.match(/^### /gm)).toHaveLength(1);
  expect((await brief("hit_count is too high")).text).not.toContain("has the name");
});

it("follows an environment variable to the constant that it is read into, and to no namesake", async () => {
  const { brief } = await setUp({
    "settings.py": 'import os\n\nLIMIT = os.getenv("SHOP_MAX_ITEMS")\n',
    "cart.py": "from settings import LIMIT\n\ndef add(cart):\n    return len(cart) < LIMIT\n",
    "retry.py": "LIMIT = 3\n",
  });
  const { code, text } = await brief("SHOP_MAX_ITEMS=0 is ignored");
  expect(code).toContain("Why: defines `LIMIT`.");
  expect(text).toContain("return len(cart) < LIMIT");
  expect(text).not.toContain("LIMIT = 3");
});

it.each(["src/screen.js:62:3", "https://example.com/shop/blob/main/src/screen.js#L62"])(
  "shows the definition around %s, and at most two others",
  async (place) => {
    const names = ["indexByte", "readByte", "draw", "findBoundary", "checkIndex", "skipByte"];
    const { brief } = await setUp({ "src/screen.js": names.map(filler).join("\n") });
    const { code } = await brief(`The byte index is past a boundary at ${place}`);
    expect(code).toContain("function draw");
    expect(code).toContain("Why: has line 62, which the task gives.");
    expect((await brief(`It fails at ${place.replace("62", "620")}`)).code).not.toContain("has line");
    expect(code.match(/^export function/gm).length).toBeLessThan(4);
  },
);

it("shows one of the tests inside a file of Rust", async () => {
  const test = (at) =>
    `    #[test]\n    fn parses_range_${at}() {\n${"        parse_range(line);\n".repeat(12)}    }\n`;
  const { brief } = await setUp({
    "src/lib.rs": `pub fn parse_range(line: &str) {}\n\n#[cfg(test)]\nmod tests {\n${[1, 2, 3, 4].map(test).join("\n")}}\n`,
  });
  const { code } = await brief("Parsing a range of lines is wrong");
  expect(code).toContain("pub fn parse_range");
  expect(code.match(/#\[test\]/g)).toHaveLength(1);
  expect((await brief("Fix the range tests in src/lib.rs")).code.match(/#\[test\]/g)).toHaveLength(4);
});

it("gives a call through an interface once, and takes a file of Ginkgo's blocks for a test", async () => {
  const { brief } = await setUp({
    "go.mod": "module shop\n",
    "store/store.go":
      "package store\n\ntype Store interface {\n\tLoadAll()\n}\n\ntype disk struct{}\n\nfunc (d disk) LoadAll() {}\n",
    "store/store_test.go":
      'package store\n\nimport . "github.com/onsi/ginkgo/v2"\n\nvar _ = Describe("it", nil)\n\nfunc help() {}\n',
    "store/helpers_test.go":
      'package store\n\nimport . "github.com/onsi/ginkgo/v2"\n\nfunc fill() { disk{}.LoadAll() }\n',
    "main.go": 'package main\n\nimport "shop/store"\n\nfunc run(s store.Store) {\n\ts.LoadAll()\n}\n',
  });
  const packet = await brief("LoadAll should skip an empty store on disk");
  expect(packet["also-change"].match(/^- `main.go:6`.*/gm)).toEqual([
    "- `main.go:6` in `run` uses `Store.LoadAll`: `s.LoadAll()`",
  ]);
  expect(packet["proof-requirements"]).toContain("`store/store_test.go` is named after");
  expect(packet["proof-requirements"]).not.toContain("helpers_test.go");
});

it("shows one member of a family, its list, and what the last additions changed", async () => {
  const { brief, commit } = await setUp({ "src/app.js": "export const language = navigator.language;\n" });
  const codes = [];
  for (const [code, name] of Object.entries({ en: "English", fr: "French", nl: "Dutch", sv: "Swedish" })) {
    codes.push(code);
    commit(`Add ${name}`, {
      [`src/locales/${code}.json`]: JSON.stringify({ name }),
      "src/setup.js": `export const CODES = [\n${codes.map((each) => `  "${each}",\n`).join("")}];\n`,
      "docs/counts.md": `We speak ${codes.length}.`,
    });
  }

  const packet = await brief("Add Hebrew as a UI language");
  expect(packet.code).toContain('"Hebrew" appears nowhere');
  expect(packet.code).toContain("### src/setup.js:1-6\n\nWhy: lists 4 of the 4 in `src/locales/`.");
  expect(packet.shown).toContain("src/locales/sv.json");
  expect(packet.precedent).toMatch(
    /`Add Swedish`:\n\n- added `src\/locales\/sv\.json`\n- changed .*counts\.md/,
  );
  expect(packet["also-change"]).toContain("`docs/counts.md` changed in 4 of the last 4 commits");

  for (const task of ["Add a check of the language's name", "Add language and theme switches"])
    expect((await brief(task)).text).not.toContain("an example");
  const hidden = await brief("Add Hebrew as a UI language", { exclude: (path) => /setup|counts/.test(path) });
  expect(hidden.text).not.toMatch(/setup|counts|Add Swedish/);
});

it("says that a product appears nowhere, and where one would be declared", async () => {
  const { brief, memory } = await setUp({
    "package.json": "{}",
    ".env.example": "PORT=1\n",
    "src/TileSpriteStrip.js": "export function drawStrip(strip) {\n  return strip;\n}\n",
    "src/pager.js": "// The pager is on duty.\nexport const myPayPalClient = 1;\n",
  });
  const packet = await brief("Add Stripe billing");
  expect(packet.code).toContain('"Stripe" appears nowhere');
  expect(packet.shown).toEqual([]);
  expect(packet["also-change"]).toBe(
    "- `package.json` declares the dependencies\n- `.env.example` lists the settings",
  );
  expect((await memory.find("Add Stripe billing")).files).toEqual([]);
  expect((await brief("the strip should sync with Todoist")).code).toContain('"Todoist" appears nowhere');
  expect((await brief("Add PagerDuty alerts")).code).toContain('"PagerDuty" appears nowhere');
  for (const task of ["Add SpriteStrip caching", "Add Paypal checkout", "Add another pager"])
    expect((await brief(task)).code).not.toContain("appears nowhere");
});

it("finds a family whose folder has two words, and its list with keys in and out of quotes", async () => {
  const names = ["dns", "ping", "real-browser", "smtp", "ssh-key"];
  const getClass = (name) => `Check${name.replace("-", "")}`;
  const formatKey = (name) => (name.includes("-") ? `"${name}"` : name);
  const entries = names.map((name) => `  ${formatKey(name)}: new ${getClass(name)}(),\n`);
  const { brief } = await setUp({
    ...Object.fromEntries(
      names.map((name) => [`src/monitor-types/${name}.js`, `export class ${getClass(name)} {}\n`]),
    ),
    ...Object.fromEntries(
      [..."abcdef"].map((name) => [`src/types/${name}.js`, `export const ${name} = 1;\n`]),
    ),
    "src/checks.js": `export const CHECKS = {\n${entries.join("")}};\n`,
    "db/migrations/0007_kinds.js": `export const KINDS = ${JSON.stringify(names)};\n`,
  });
  const { code } = await brief("Add a new monitor type for LDAP");
  expect(code).toContain("### src/checks.js:1-7\n\nWhy: lists 5 of the 5 in `src/monitor-types/`.");
  expect(code).not.toContain("### db/migrations");
});

it("finds the list of a family that imports its members, and not a linter's baseline", async () => {
  const names = ["mail", "remote", "tika", "text"];
  const imports = Array.from({ length: 50 }, (_, at) => `import module${at}\n`).join("");
  const parser = (name) => `${imports}\nclass Parser_${name}:\n${"    weight = 1\n".repeat(80)}`;
  const { brief } = await setUp({
    ...Object.fromEntries(names.map((name) => [`shop/parsers/${name}.py`, parser(name)])),
    "shop/parsers/registry.py": names
      .map((name) => `from shop.parsers.${name} import Parser_${name}\n`)
      .join(""),
    ".types-baseline.json": JSON.stringify(
      names.map((name) => `shop/parsers/${name}.py`),
      null,
      2,
    ),
  });
  const { code } = await brief("Add another parser");
  expect(code).toContain("### shop/parsers/registry.py:1-4\n\nWhy: lists 4 of the 4");
  expect(code).toMatch(/### shop\/parsers\/\w+\.py:52-121\n\nWhy: an example/);
  expect(code).not.toContain("### .types-baseline");
});

it("finds a list of locales that spells them otherwise than their folders do", async () => {
  const locales = ["af_ZA", "bg_BG", "cs_CZ", "fr_FR"];
  const { brief } = await setUp({
    ...Object.fromEntries(locales.map((name) => [`locale/${name}/app.po`, 'msgid "Save"\n'])),
    "settings.py": `CODES = [\n${locales.map((name) => `    "${name.replace("_", "-").toLowerCase()}",\n`).join("")}]\n`,
  });
  expect((await brief("Add Hebrew as a UI language")).code).toContain(
    "### settings.py:1-6\n\nWhy: lists 4 of the 4",
  );
});

it("names no file as near to a new thing for having the word add", async () => {
  const { brief } = await setUp({ "list.js": filler("add"), "a.js": filler("one"), "b.js": filler("two") });
  const { code } = await brief("Add Stripe billing with monthly invoices, coupons and refunds");
  expect(code).toContain('"Stripe" appears nowhere');
  expect(code).not.toContain("list.js");
});

it("gives the commit most like a task, and none that only shares a word", async () => {
  const mailer = (limit) => `export function sendMail(mail) {\n  return mail.size < ${limit};\n}\n`;
  const { brief, commit, git } = await setUp({
    "src/mailer.js": mailer(1),
    "config/proxy.yml": "body: 1\n",
    "src/paint.js": "export const hue = 1;\n",
  });
  const sha = commit("Raise the mail size limit", {
    "src/mailer.js": mailer(2),
    "config/proxy.yml": "body: 2\n",
  });
  commit("Limit the hue", { "src/paint.js": "export const hue = 2;\n" });

  const packet = await brief("Lower the mail size limit");
  expect(packet.precedent).toContain(`Commit ${sha.slice(0, 10)}, \`Raise the mail size limit\``);
  expect(packet["also-change"]).toContain("`config/proxy.yml`");
  expect((await brief("mail is sent twice")).precedent).toBeUndefined();

  git("rm", "config/proxy.yml");
  commit("Drop the proxy");
  expect((await brief("Lower the mail size limit")).precedent).toContain("Raise the mail");
  const exclude = (path) => path.startsWith("config/");
  expect((await brief("Lower the mail size limit", { exclude })).precedent).toBeUndefined();
});

it("names the files that an edit has yet to reach, by the words that it changed", async () => {
  const others = Array.from({ length: 5 }, (_, at) => [`src/part${at}.js`, filler(`part${at}`)]);
  const { briefChanged, write } = await setUp({
    ...Object.fromEntries(others),
    "src/api.js": 'export function describe(user) {\n  return { "avatar_url": user.picture };\n}\n',
    "templates/card.html": '<img src="{{ avatar_url }}">\n',
  });
  write({ "src/api.js": 'export function describe(user) {\n  return { "photo_url": user.picture };\n}\n' });
  expect((await briefChanged())["also-change"]).toBe(
    "- `templates/card.html` has `avatar_url`, as the edits do",
  );
  expect((await briefChanged({ exclude: (path) => path === "src/api.js" })).text).not.toMatch(
    /api\.js|avatar/,
  );
});
