import { BUILT_IN_EXTRACTORS, runExtractors } from "@gromit/extract";
import { rankCommands, selectProofCommands } from "@gromit/proof";
import { classify } from "@gromit/repo/internal";
import { createTestRepo, RUNNER_PROJECTS, tempFolder } from "@gromit/testing";
import { expect, it, onTestFinished } from "vitest";
import { openMemory } from "../open-memory.js";

// `npm run test:runners` makes each of these a repository, and runs what is printed for it.
it.each(RUNNER_PROJECTS)("proves a change with $name", async ({ files, source, tests, prints }) => {
  const repo = {
    files: Object.keys(files)
      .sort()
      .map((path) => ({ path, hash: path, lines: 1, ...classify(path, files[path]) })),
    readText: async (path) => files[path],
  };
  const extractions = await runExtractors(BUILT_IN_EXTRACTORS, { repo });
  const facts = extractions.flatMap((each) => each.facts).filter(({ kind }) => kind === "command");
  const commands = rankCommands(facts.map(({ data, evidence }) => ({ ...data, source: evidence[0].path })));
  const proof = await selectProofCommands(commands, { files: [source], tests, repo });

  expect(extractions.flatMap(({ warnings }) => warnings)).toEqual([]);
  expect(
    proof
      .filter(({ kind }) => kind === "test")
      .map(({ run, cwd }) => (cwd === "." ? run : `cd ${cwd} && ${run}`)),
  ).toEqual(prints);
});

it("proves a named migration by its package, and a task in one package by no test of another", async () => {
  const { root } = createTestRepo({
    "go.mod": "module shop\n",
    "store/store.go": "package store\n",
    "store/migration/locale.sql": "alter table people add locale text;\n",
    "mail/locale_test.go":
      "package mail\n\n// Add a locale to the picker\nfunc TestAddLocalePicker(t *testing.T) {}\n",
    "web/package.json": '{ "scripts": { "test": "vitest run" } }',
    "web/src/picker.ts": "export function addLocaleToPicker() {}\n",
  });
  const memory = await openMemory({ repo: root, env: { ...process.env, GROMIT_HOME: tempFolder() } });
  const prove = async (path) => {
    const { sections } = await memory.brief("Add a locale to the picker", { files: [path] });
    return sections
      .find(({ name }) => name === "proof-requirements")
      .content.match(/(?<=^- test: ).*(?= \()/gm);
  };
  expect(await prove("store/migration/locale.sql")).toEqual(["`go test ./...`"]);
  expect(await prove("web/src/picker.ts")).toEqual(["`npm test` in `web`"]);
  await memory.close();
});

async function openProver(files, ...commits) {
  const repo = createTestRepo(files);
  for (const changes of commits) repo.commit("Tidy up", changes);
  const { root } = repo;
  const memory = await openMemory({ repo: root, env: { ...process.env, GROMIT_HOME: tempFolder() } });
  onTestFinished(() => memory.close());
  async function prove(task, path) {
    const { sections } = await memory.brief(task, { files: path ? [path] : [] });
    const { content } = sections.find(({ name }) => name === "proof-requirements");
    return content.split("\n").filter((line) => !line.startsWith("- lint"));
  }
  return { memory, prove };
}

const GO_SHOP = {
  "go.mod": "module shop\n",
  "coupon/coupon.go": "package coupon\n\nfunc ExpireCoupon() {}\n",
  "clock/clock.go": "package clock\n",
  "clock/clock_test.go":
    "package clock\n\n// Expire a coupon early\nfunc TestExpireCouponEarly(t *testing.T) {}\n",
};

it.each(["coupon/coupon.go", undefined])(
  "never proves a file by a test that shares its words and can't load it, with --file %s",
  async (path) => {
    const { prove } = await openProver(GO_SHOP);
    const lines = await prove("Expire a coupon early", path);
    expect(lines.join("\n")).not.toContain("clock");
    expect(lines).toContainEqual(expect.stringContaining("`go test ./...`"));
  },
);

it("never proves a Go file by a test that only changes with it", async () => {
  const change = (n) =>
    Object.fromEntries(
      ["coupon/coupon.go", "clock/clock_test.go"].map((path) => [path, `${GO_SHOP[path]}// ${n}\n`]),
    );
  const { memory, prove } = await openProver(GO_SHOP, ...[1, 2, 3, 4].map(change));
  expect((await prove("Shorten it", "coupon/coupon.go")).at(-1)).toContain("`go test ./...`");
  expect((await memory.impact("ExpireCoupon")).commands).toMatchObject([{ run: "go test ./..." }]);
});

it("names a test that shares a task's words and loads its file, but doesn't rest the proof on that", async () => {
  const { prove } = await openProver({
    ...GO_SHOP,
    "cart/cart.go": 'package cart\n\nimport "shop/coupon"\n',
    "clock/clock.go": 'package clock\n\nimport "shop/cart"\n',
  });
  expect(await prove("Expire a coupon early", "coupon/coupon.go")).toEqual([
    expect.stringContaining("`clock/clock_test.go` uses the task's words"),
    expect.stringContaining("`go test ./...`"),
  ]);
});

it.each([
  [2, "python -m pytest shop/tests/test_0.py shop/tests/test_1.py"],
  [9, "python -m pytest"],
])("proves a view whose application has %i tests by %s", async (count, run) => {
  const tests = Array.from({ length: count }, (_, n) => [
    `shop/tests/test_${n}.py`,
    "def test_it(client):\n    client.get('/')\n",
  ]);
  const { memory, prove } = await openProver({
    "pyproject.toml": "[tool.pytest.ini_options]\n",
    "shop/views.py": "def basket(request):\n    return 1\n",
    ...Object.fromEntries(tests),
  });
  expect((await prove("Show the total", "shop/views.py")).at(-1)).toContain(`\`${run}\``);
  expect((await memory.proof(["shop/views.py"])).commands).toMatchObject([{ run }]);
});

it("takes no test of one named file for the proof of another", async () => {
  const { memory } = await openProver({
    Gemfile: 'gem "rspec"\n',
    "lib/cart.rb": "class Cart\nend\n",
    "lib/money.rb": "class Money\nend\n",
    "spec/cart_spec.rb": 'require "cart"\n\nRSpec.describe Cart do\n  it("is empty") {}\nend\n',
  });
  const readProof = async (files) =>
    (await memory.brief("Round a price down", { files })).sections.find(
      ({ name }) => name === "proof-requirements",
    ).content;
  expect(await readProof(["lib/cart.rb"])).toContain("`bundle exec rspec spec/cart_spec.rb`");
  expect(await readProof(["lib/cart.rb", "lib/money.rb"])).toContain("`bundle exec rspec`");
});

it("keeps the test that imports a named file, however many others have the task's words", async () => {
  const wordy = "def test_round_price_down():\n    assert round_price_down\n";
  const { prove } = await openProver({
    "pyproject.toml": "[tool.pytest.ini_options]\n",
    "shop/money.py": "def cents():\n    return 1\n",
    ...Object.fromEntries([..."abcdefghijkl"].map((name) => [`shop/${name}.py`, "import shop.money\n"])),
    "tests/test_till.py": "import shop.money\n\ndef test_opens():\n    assert shop.money.cents()\n",
    "tests/test_round_price.py": `import shop.a\n\n${wordy}`,
  });
  expect((await prove("Round a price down", "shop/money.py"))[0]).toContain("`tests/test_till.py` imports");
});

it("says that a test may skip itself, in a packet and in an impact", async () => {
  const { memory, prove } = await openProver({
    ...GO_SHOP,
    "coupon/coupon_test.go":
      'package coupon\n\nfunc TestExpire(t *testing.T) {\n\tif dsn == "" {\n\t\tt.Skip()\n\t}\n\tExpireCoupon()\n}\n',
  });
  expect((await prove("Expire a coupon early", "coupon/coupon.go")).at(-1)).toBe(
    '- Check that `coupon/coupon_test.go` ran. It may skip its tests, by line 4: `if dsn == "" {`',
  );
  expect((await memory.impact("ExpireCoupon")).maySkip).toEqual([
    { test: "coupon/coupon_test.go", path: "coupon/coupon_test.go", line: 4 },
  ]);
});

it.each([
  ['dsn == ""', "go test ./..."],
  ['runtime.GOOS == "windows"', "go test ./coupon"],
])("gives for tests that all skip if %s the command %s", async (condition, run) => {
  const { memory, prove } = await openProver({
    ...GO_SHOP,
    "coupon/coupon_test.go": `package coupon\n\nfunc TestExpire(t *testing.T) {\n\tif ${condition} {\n\t\tt.Skip()\n\t}\n\tExpireCoupon()\n}\n`,
  });
  const lines = await prove("Expire a coupon early", "coupon/coupon.go");
  expect(lines.filter((line) => line.startsWith("- test:"))).toEqual([expect.stringContaining(`\`${run}\``)]);
  expect((await memory.impact("ExpireCoupon")).commands).toMatchObject([{ run }]);
  expect((await memory.proof(["coupon/coupon.go"])).commands[0]).toMatchObject({ run: "go test ./coupon" });

  await memory.commands.set("test", "go test -count=1 ./...");
  expect((await memory.impact("ExpireCoupon")).commands).toMatchObject([
    { run: "go test -count=1 ./coupon" },
  ]);
});

it.each([
  {
    "src/main/java/shop/Cart.java": "package shop;\npublic class Cart { static final int MAX = 1; }\n",
    "src/test/java/shop/CartTest.java":
      "package shop;\npublic class CartTest { public static final int MAX = Cart.MAX; }\n",
    "src/test/java/shop/TestCarts.java":
      "package shop;\nclass TestCarts { static Cart full() { return new Cart(); } }\n",
    "src/test/java/shop/TestShop.java":
      "package shop;\nclass TestShop { Cart open() { return TestCarts.full(); } }\n",
    "src/test/java/shop/BuyTest.java": "package shop;\nclass BuyTest { @Test void buys() { new Cart(); } }\n",
  },
  {
    "src/cart.js": "export const add = () => 1;\n",
    "src/cart.test.js": `import { add } from "./cart.js";\nexport function addCases() {\n${'  it("adds", add);\n'.repeat(8)}}\n`,
    "src/buy.test.js": 'import { addCases } from "./cart.test.js";\naddCases();\n',
  },
  {
    "src/lib.rs": "pub fn add() {}\n",
    "Cargo.toml": '[package]\nname = "shop"\n',
    "tests/bare/lib.rs": "#![no_std]\n\npub use shop::*;\n",
    "tests/buy.rs": "use shop::add;\n\n#[test]\nfn buys() { add() }\n",
  },
  {
    "shop/cart.go": "package shop\n",
    "shop/cart_test.go": "package shop\n\nfunc TestMain(m *testing.M) {}\n",
    "shop/buy_test.go": "package shop\n\nfunc TestBuy(t *testing.T) {}\n",
  },
])("names no helper as a test, though it is named as one: %#", async (files) => {
  const { prove } = await openProver(files);
  const paths = Object.keys(files);
  const named = (await prove("Empty it", paths[0])).flatMap((line) => /^- `(.+?)`/.exec(line)?.[1] ?? []);
  expect(named).toEqual(paths.slice(-1));
});

it.each([
  {
    "src/cart.js": "export const add = () => 1;\n",
    "src/cart.test.js": 'import { it } from "vitest";\nit("loads", () => import("./cart.js"));\n',
  },
  {
    "src/cart.js": "export const add = () => 1;\n",
    "src/buy.test.js": 'import { fill } from "./cart.test.js";\nit("buys", fill);\n',
    "src/cart.test.js": `import { add } from "./cart.js";\n\nit("adds", add);\n\nexport function fill() {\n${"  add();\n".repeat(30)}}\n`,
  },
  {
    "src/main/java/Cart.java": "public class Cart {}\n",
    "src/test/java/Contract.java": "abstract class Contract { @Test void adds() {} }\n",
    "src/test/java/TestCart.java": "class TestCart extends Contract { Cart create() { return null; } }\n",
  },
  {
    "src/main/java/Cart.java": "public class Cart {}\n",
    "src/test/java/TestCart.java": "class TestCart { @TestFactory Object all() { return new Cart(); } }\n",
  },
  {
    "coupon/coupon.go": GO_SHOP["coupon/coupon.go"],
    "go.mod": "module shop\n",
    "e2e/shop_test.go": GO_SHOP["clock/clock_test.go"].replace("clock", 'e2e\n\nimport "os/exec"'),
  },
])("names a test that looks like a helper, or that runs the program from outside: %#", async (files) => {
  const { prove } = await openProver(files);
  const paths = Object.keys(files);
  expect((await prove("Expire a coupon early", paths[0]))[0]).toContain(`\`${paths.at(-1)}\``);
});

it("proves a test of Cypress by the script that runs Cypress", async () => {
  const { prove } = await openProver({
    "package.json": JSON.stringify({ scripts: { test: "vitest run", "cypress-run": "cypress run" } }),
    "src/a.test.ts": "",
    "cypress/e2e/login.cy.ts": 'it("logs in", () => {});\n',
  });
  const lines = await prove("Fix it", "cypress/e2e/login.cy.ts");
  expect(lines.filter((line) => line.startsWith("- test:"))).toEqual([
    expect.stringContaining("`npm run cypress-run`"),
  ]);
});
