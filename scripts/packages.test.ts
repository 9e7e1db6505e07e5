import { existsSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { CHECKOUT, createTestRepo, run, SHOP, tempFolder } from "@gromit/testing";
import ts from "typescript";
import { expect, it } from "vitest";

const folderOf = (name) => join(CHECKOUT, "packages", name);
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const PUBLISHED = readdirSync(folderOf("")).filter((name) => !manifestIn(folderOf(name)).private);

/** Everything from outside this project that installing a package installs. */
function pulledInBy(folder, found = new Set()) {
  const { dependencies, optionalDependencies } = manifestIn(folder);
  for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
    if (found.has(name)) continue;
    let above = folder;
    while (!existsSync(join(above, "node_modules", name)) && above !== dirname(above)) above = dirname(above);
    pulledInBy(realpathSync(join(above, "node_modules", name)), found.add(name));
  }
  return [...found].filter((name) => !name.startsWith("@gromit/")).sort();
}

const PARSERS = [
  "@exodus/bytes",
  "@rgrove/parse-xml",
  "jsonc-parser",
  "picomatch",
  "smol-toml",
  "yaml",
  "zod",
];

it.each([
  ["errors", []],
  ["text", ["@exodus/bytes"]],
  ["conventions", ["@exodus/bytes", "picomatch", "yaml"]],
  ["extract", PARSERS],
  [
    "memory",
    [
      ...PARSERS,
      "@vscode/tree-sitter-wasm",
      "diff",
      "eslint-visitor-keys",
      "gpt-tokenizer",
      "toml-eslint-parser",
      "web-tree-sitter",
      "p-limit",
      "yocto-queue",
    ].sort(),
  ],
])("%s pulls in only %j", (name, expected) => {
  expect(pulledInBy(folderOf(name))).toEqual(expected);
});

it.each(PUBLISHED)("the contract of %s holds only types", (name) => {
  const sources = join(folderOf(name), "src");
  const parts = readdirSync(sources, { recursive: true }).filter((path) => /^contract\b.*\.ts$/.test(path));
  const source = parts.map((path) => readFileSync(join(sources, path), "utf8")).join("\n");
  const compilerOptions = { module: "esnext", verbatimModuleSyntax: true, removeComments: true };
  expect(ts.transpileModule(source, { compilerOptions }).outputText.trim()).toBe("export {};");
  expect(manifestIn(folderOf(name)).exports).toHaveProperty(["./contract"]);
});

it.each(PUBLISHED)("the example in the README of %s prints what its comments say", async (name) => {
  const [, example] = /```js\n([\s\S]*?)\n```\n/.exec(
    readFileSync(join(folderOf(name), "README.md"), "utf8"),
  );
  // It runs in a repository of its own, so each name is replaced by the file that was built for it.
  const script = example
    .replace(
      /from "@gromit\/([\w-]+)(\/\w+)?"/g,
      (_, used, part = "") =>
        `from ${JSON.stringify(join(folderOf(used), manifestIn(folderOf(used)).exports[`.${part}`].default))}`,
    )
    .replace('from "zod"', `from ${JSON.stringify(join(folderOf("fact"), "node_modules/zod/index.js"))}`);
  const options = {
    cwd: createTestRepo(SHOP, { name: "shop" }).root,
    env: { GROMIT_HOME: tempFolder(), TMPDIR: tempFolder() },
    input: script,
  };
  const result = await run([process.execPath, "--input-type=module"], options);

  const promised = [...example.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line);
  expect(promised).not.toEqual([]);
  expect(result).toMatchObject({ code: 0, stderr: "" });
  expect(result.stdout.split("\n")).toEqual(expect.arrayContaining(promised));
});
