import { expect, it } from "vitest";
import { missingPaths } from "./missing-paths.js";

const places = {
  files: ["README.md", "src/net/retry.ts", "src/ui/theme.ts", ".github/workflows/ci.yml"],
  formerFiles: async () => ["legacy/pay.js", "src/net/pool.ts"],
};

it.each([
  ["Go through `src/net/client.ts`.", ["src/net/client.ts"]],
  ["Keep src/db and lib/sql.py:12 apart", ["src/db", "lib/sql.py"]],
  ["Leave legacy/ and pool.ts alone", ["legacy/", "pool.ts"]],
  ["See .github/workflows/release.yml", [".github/workflows/release.yml"]],
  ["Use ./src/net/retry.ts, net/retry, SRC/ui/ and readme.md", []],
  ["Use Node.js and/or Vue.js/Next.js for I/O, e.g. over TCP/IP 24/7", []],
  ["See https://example.com/a.html, example.com/b.html, @scope/pkg and /api/users.json", []],
  ["Name them src/<name>.ts or src/**/*.sql, and leave dist/index.js", []],
  ["Never create src/utils/", []],
])("in %j, misses %j", async (summary, expected) => {
  expect(await missingPaths({ summary, scope: [] }, places)).toEqual(expected);
});

it("names each glob of a scope that matches nothing", async () => {
  const scope = ["src/net", "src/db", "*.sql", "!*.test.ts"];
  expect(await missingPaths({ summary: "Be brief", scope }, places)).toEqual(["src/db", "*.sql"]);
});
