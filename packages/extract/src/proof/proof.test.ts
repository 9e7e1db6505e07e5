import { expect, it } from "vitest";
import { createTestFinder } from "./find-tests.js";
import { proofCommands } from "./proof-commands.js";

const LANGUAGES = { ts: "TypeScript", py: "Python", go: "Go" };
const languageOf = (path) => LANGUAGES[path.slice(-2)];

it.each([
  ["web/cart.ts", ["web/cart.test.ts", "web/checkout.test.ts"]],
  ["shop/db/utils.py", ["tests/db/test_utils.py"]],
  ["shop/http/utils.py", []],
  ["shop/json/__init__.py", ["tests/test_json.py"]],
  ["api/client.go", ["api/client_test.go", "api/auth_test.go"]],
  ["other/client.go", []],
])("finds the tests of %s", (path, expected) => {
  const files = `web/cart.ts web/cart.test.ts web/checkout.test.ts web/test/helpers.ts tests/test_cart.py
    shop/db/utils.py shop/http/utils.py shop/json/__init__.py tests/db/test_utils.py tests/test_json.py tests/conftest.py
    api/client.go api/auth_test.go api/client_test.go other/client.go`
    .split(/\s+/)
    .map((each) => ({
      path: each,
      language: languageOf(each),
      role: each.includes("test") ? "test" : "source",
    }));
  const importersOf = (each) =>
    each === "web/cart.ts" ? ["web/checkout.test.ts", "web/test/helpers.ts"] : [];

  expect(createTestFinder(files, { importersOf })(path).map((test) => test.path)).toEqual(expected);
});

const command = (kind, run, more = {}) => ({ kind, run, cwd: ".", source: "Makefile", ...more });
const narrow = (runner, prefix, more = {}) => ({ narrow: { runner, prefix, ...more } });
const COMMANDS = [
  command("test", "npm test", { languages: ["TypeScript"] }),
  command("test", "npm run unit", narrow("vitest", "npm run unit --", { exclude: ["e2e/**"] })),
  command("test", "npm run e2e", narrow("vitest", "npm run e2e --", { include: ["e2e/**"] })),
  command("test", "go test ./...", { cwd: "api", source: "api/go.mod", ...narrow("go", "go test") }),
  command("lint", "npm run fix", { rewrites: true }),
  command("lint", "npm run lint", { languages: ["TypeScript"] }),
].map((each) => ({ languages: each.run.startsWith("npm") ? ["TypeScript"] : ["Go"], ...each }));

it.each([
  [
    ["a.ts"],
    ["it's a.test.ts", "e2e/b.spec.ts"],
    ["npm run unit -- 'it'\\''s a.test.ts'", "npm run e2e -- e2e/b.spec.ts", "npm run lint"],
  ],
  [["a.ts"], [], ["npm test", "npm run lint"]],
  [["api/x/a.go"], ["api/x/a_test.go", "api/x/b_test.go", "api/c_test.go"], ["go test ./x ."]],
  [["a.py"], ["test_a.py"], []],
])("proves %j with %j", (files, tests, runs) => {
  expect(proofCommands(COMMANDS, { files, tests, languageOf }).map(({ run }) => run)).toEqual(runs);
});
