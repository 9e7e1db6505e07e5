import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, createTestRepo, GROMIT, run, SHOP, tempFolder, writeFiles } from "@gromit/testing";
import { expect, it } from "vitest";

const NOTE =
  '{ kind: "note", category: "declared", content: "Retries are billed", evidence: [{ path: "src/net/retry.js" }] }';

/** A plugin that leaves a mark in `runs` each time that it extracts. */
const plugin = (body, runs) => `import { appendFileSync } from "node:fs";
import { defineExtractor } from "@gromit/extract";
export default defineExtractor({ name: "mine", version: "1", inputs: ["src/net/**"], async extract({ repo }) {
  appendFileSync(${JSON.stringify(runs)}, "x");
  console.log("chatter");
  ${body}
} });`;

function setUp(body = `return [${NOTE}];`) {
  const repo = createTestRepo(SHOP, { name: "shop" });
  const [home, folder] = [tempFolder(), tempFolder({ runs: "" })];
  const rewrite = (text) => writeFiles(folder, { "mine.mjs": plugin(text, join(folder, "runs")) });
  rewrite(body);
  return {
    ...repo,
    home,
    rewrite,
    path: join(folder, "mine.mjs"),
    runs: () => readFileSync(join(folder, "runs"), "utf8").length,
    gromit: (...args) =>
      run([process.execPath, GROMIT, ...args], { cwd: repo.root, env: { GROMIT_HOME: home } }),
  };
}

it("brings a plugin's facts to the guide and to packets for their files, as observed, until it is removed", async () => {
  const { gromit, path, home } = setUp();
  await gromit("extractor", "add", path);

  expect((await gromit("project", "guide")).stdout).toContain("Retries are billed");
  const { sections } = JSON.parse((await gromit("brief", "retries", "--json")).stdout);
  const [fact] = sections.find(({ content }) => content.includes("Retries are billed")).facts;
  expect(fact.category).toBe("observed");
  expect((await gromit("brief", "palette")).stdout).not.toContain("billed");
  const { records } = JSON.parse(
    readFileSync(join(home, "projects/shop/provenance/provenance.json"), "utf8"),
  );
  expect(records.find(({ name }) => name === fact.fact_id).extractor).toBe("mine");

  await gromit("extractor", "remove", "mine");
  expect(JSON.parse((await gromit("extractor", "list", "--json")).stdout)).toEqual({ extractors: [] });
  expect((await gromit("project", "guide")).stdout).not.toContain("billed");
});

it("brings a fact to the packets of the files that it applies to", async () => {
  const { gromit, path } = setUp(`return [{ ...${NOTE}, data: { applies_to: { globs: ["src/ui/**"] } } }];`);
  await gromit("extractor", "add", path);
  expect((await gromit("brief", "palette")).stdout).toContain("Retries are billed");
});

it("runs a plugin again only when its inputs or its own code change", async () => {
  const { gromit, path, runs, write, rewrite } = setUp();
  await gromit("extractor", "add", path);
  const counts = [];
  for (const step of [
    () => {},
    () => write({ "other.js": "" }),
    () => write({ "src/net/new.js": "" }),
    () => rewrite("return [];"),
  ]) {
    step();
    await gromit("project", "inspect");
    counts.push(runs());
  }
  expect(counts).toEqual([1, 1, 2, 3]);
});

it.each([
  ['throw new Error("boom");', /failed: boom \(mine\.mjs:6\)/],
  ["for (;;);", /didn't finish in 2 s/],
  ["process.exit(3);", /exited with code 3/],
  ['return "rubbish";', /didn't return a list/],
  ["return [1, null, {}];", /3 facts from "mine"/],
  ['await repo.readText("package.json");', /not among its inputs/],
])("makes one warning of a plugin that does: %s", async (body, problem) => {
  const { gromit, path, home, runs } = setUp(body);
  writeFiles(home, {
    "config.toml": `[[extractors]]\nname = "mine"\npath = ${JSON.stringify(path)}\ntimeout_seconds = 2\n`,
  });

  const { code, stdout, stderr } = await gromit("brief", "retries");
  expect({ code, warnings: stderr.trim().split("\n") }).toEqual({
    code: 0,
    warnings: ["chatter", expect.stringMatching(problem)],
  });
  expect(stdout).toContain("npm test");
  const before = runs();
  await gromit("brief", "retries");
  expect(runs()).toBe(before);
});

it("loads nothing on a repository's say, not even a change to a plugin that was added from it", async () => {
  const { gromit, write, root } = setUp();
  const marks = join(tempFolder(), "ran");
  const settings = '[[extractors]]\nname = "mine"\npath = "tools/mine.mjs"';
  write({
    "tools/mine.mjs": plugin("return [];", marks),
    "config.toml": settings,
    ".gromit/config.toml": settings,
  });
  await gromit("project", "inspect");
  await gromit("extractor", "add", "./tools/mine.mjs");
  write({
    "tools/mine.mjs": `${plugin("return [];", marks)}\nappendFileSync(${JSON.stringify(marks)}, "x");`,
  });

  expect((await gromit("project", "inspect")).stderr).toContain(
    `gromit extractor add ${join(root, "tools/mine.mjs")}`,
  );
  expect((await gromit("extractor", "list")).stdout).toContain("Not loaded: it lies in this repository");
  expect((await gromit("doctor")).stdout).toMatch(/warning extractor mine: it lies in this repository/);
  expect(existsSync(marks)).toBe(false);
});

it("has doctor tell of a failing plugin, which a query reports only once", async () => {
  const { gromit, path, rewrite } = setUp();
  await gromit("extractor", "add", path);
  await gromit("project", "inspect");
  expect((await gromit("doctor")).stdout).toMatch(/^ok +extractor mine/m);
  rewrite('throw new Error("boom");');
  expect((await gromit("doctor")).stdout).toMatch(/^warning extractor mine: .*boom/m);
});

it.each([
  ["export default {{", /can't be loaded.*node --check/s],
  [
    'export default { name: "n", version: "1", inputs: ["*.sql"], extract: () => [] };',
    /No file matches the inputs/,
  ],
])("tells the author of %j what is wrong", async (source, message) => {
  const { gromit, write } = setUp();
  write({ "new.mjs": source });
  expect((await gromit("extractor", "run", "./new.mjs")).stderr).toMatch(message);
});

it("runs a lone CommonJS file, and passes the start of what it prints to stderr", async () => {
  const { gromit } = setUp();
  const folder = tempFolder({
    "lone.cjs": `const { defineExtractor } = require("@gromit/extract");
module.exports = defineExtractor({ name: "lone", version: "1", inputs: ["src/net/**"], extract() {
  console.log("one");
  process.stderr.write(Buffer.from("two \\x1b[2J\\n"));
  for (let line = 0; line < 5000; line++) console.error("x".repeat(99));
  return [${NOTE}];
} });`,
  });

  const { stdout, stderr } = await gromit("extractor", "run", join(folder, "lone.cjs"), "--json");
  expect(JSON.parse(stdout).facts).toMatchObject([{ content: "Retries are billed" }]);
  expect(stderr).toMatch(/^one\ntwo \\u001b\[2J\n[x\n]{99000,100000}\[.*left out\.\]\n$/);
});

it("takes an installed package, and refuses a module that is no extractor", async () => {
  const { gromit, write } = setUp();
  write({
    "node_modules/@acme/notes/package.json": '{ "exports": { ".": { "import": "./lib/main.mjs" } } }',
    "node_modules/@acme/notes/lib/main.mjs":
      'export default { name: "notes", version: "1", inputs: ["*"], extract: () => [] };',
    "bad.mjs": 'export default { name: "bad" };',
  });
  expect((await gromit("extractor", "add", "@acme/notes")).stdout).toMatch(/^Added "notes"/);
  expect(await gromit("extractor", "add", "bad.mjs")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/not an extractor: version/),
  });
});

it("runs the example on trial, and stores nothing", async () => {
  const { gromit, write, home } = setUp();
  write({ "openapi.yaml": "openapi: 3.1.0\npaths:\n  /carts:\n    get: { summary: List carts }\n" });

  const { stdout } = await gromit("extractor", "run", join(CHECKOUT, "examples/openapi-routes"));
  expect(stdout).toBe("route  openapi.yaml:4  `GET /carts`: List carts\n1 fact.\n");
  expect(readdirSync(home)).toEqual([]);
});
