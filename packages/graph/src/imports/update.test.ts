import { shortHash } from "@gromit/fact/internal/plain";
import { createImportResolver, createOutliner, listAffectedLookups } from "@gromit/outline";
import fc from "fast-check";
import { expect, it } from "vitest";
import { decodeImportTable, encodeImportTable, openImportGraph, updateImportTable } from "../index.js";

const outliner = createOutliner();

/** Updates a table with the real resolvers, through its stored form. */
async function update(texts, previous) {
  const paths = Object.keys(texts).sort();
  const outlines = {};
  for (const path of paths) outlines[path] = await outliner.outline(path, texts[path]);
  const resolved = [];
  const code = {
    paths,
    pathsStamp: shortHash(paths),
    hashes: paths.map((path) => shortHash(texts[path])).join(""),
    version: "1",
    listAffectedLookups,
    describeImports: (path) => JSON.stringify(outlines[path].imports.map(({ line, ...rest }) => rest)),
    listImportLines: (path) => outlines[path].imports.map(({ line }) => line),
    describeScope: (path) => (outlines[path].scope ? JSON.stringify(outlines[path].scope) : ""),
    createResolver(listener) {
      const tree = { paths, readText: async (path) => texts[path], scopeOf: (path) => outlines[path]?.scope };
      const resolver = createImportResolver(tree, { listener });
      return async (from) => {
        resolved.push(from);
        const edges = [];
        for (const [place, imported] of outlines[from].imports.entries())
          for (const path of await resolver.resolve(from, imported)) edges.push({ path, place });
        return edges;
      };
    },
  };
  const table = decodeImportTable(encodeImportTable(await updateImportTable(code, previous)));
  const graph = openImportGraph(table, { ...code, file: () => ({ role: "source" }) });
  const edges = Object.fromEntries(
    paths.map((path) => [path, [graph.edgesOf(path), graph.importersOf(path)]]),
  );
  return { table, resolved, graph, edges };
}

const WEB = {
  "web/cart.ts": 'import "./price";',
  "web/price.js": "",
  "web/theme.ts": 'import "./colours";',
  "web/colours.ts": "",
  "app/main.py": "import billing.tax",
};

it.each([
  ["an edit below the imports", { "web/cart.ts": 'import "./price";\nlet total;' }, []],
  ["an edit to the imports", { "web/price.js": 'import "./theme";' }, ["web/price.js"]],
  ["a file that takes another's place", { "web/price.ts": "" }, ["web/cart.ts", "web/price.ts"]],
  ["a package that appears", { "billing/tax.py": "" }, ["app/main.py", "billing/tax.py"]],
  ["a new manifest", { "tsconfig.json": "{}" }, ["tsconfig.json", "web/cart.ts", "web/theme.ts"]],
])("after %s, resolves only the files whose targets may have moved", async (_, change, expected) => {
  const { table } = await update(WEB);
  expect((await update({ ...WEB, ...change }, table)).resolved).toEqual(expected);
});

it("resolves no file by chance, however many lookups it made", async () => {
  const names = Array.from({ length: 200 }, (_, at) => `name${at}`);
  const texts = { "main.ts": names.map((name) => `import "./${name}";`).join("\n"), "other.ts": "" };
  const { table } = await update(texts);
  expect((await update({ ...texts, "other.ts": "let total;" }, table)).resolved).toEqual([]);
  expect((await update({ ...texts, "added.ts": "" }, table)).resolved).toEqual(["added.ts"]);
  expect((await update({ ...texts, "name7.ts": "" }, table)).resolved).toEqual(["main.ts", "name7.ts"]);
});

it("moves the lines of one file's edges while it resolves another file", async () => {
  const { table } = await update({ ...WEB, "web/cart.ts": 'import "left-pad";\nimport "./price";' });
  const edits = { "web/cart.ts": 'import "left-pad";\n\n\nimport "./price";', "added.ts": "" };
  const { resolved, graph } = await update({ ...WEB, ...edits }, table);
  expect(resolved).toEqual(["added.ts"]);
  expect(graph.edgesOf("web/cart.ts")).toEqual([{ path: "web/price.js", line: 4 }]);
});

it("resolves nothing, and keeps the stamp of its edges, when only their lines move", async () => {
  const { table } = await update(WEB);
  const moved = await update({ ...WEB, "web/cart.ts": `\n${WEB["web/cart.ts"]}` }, table);
  expect(moved.graph.edgesOf("web/cart.ts")).toEqual([{ path: "web/price.js", line: 2 }]);
  expect(moved.resolved).toEqual([]);
  expect(moved.table.edgesStamp).toBe(table.edgesStamp);
  expect((await update({ ...WEB, "web/cart.ts": "" }, table)).table.edgesStamp).not.toBe(table.edgesStamp);
});

it("gives the same table back until many files have been edited, with the lines of today", async () => {
  const paths = Array.from({ length: 12 }, (_, at) => `user${at}.ts`);
  const texts = { "price.ts": "", ...Object.fromEntries(paths.map((path) => [path, 'import "./price";'])) };
  let { table } = await update(texts);
  const renewedAfter = [];
  for (const path of paths) {
    texts[path] = "\n".repeat(path.length) + texts[path];
    const updated = await update(texts, table);
    expect(updated.resolved).toEqual([]);
    expect(updated.edges).toEqual((await update(texts)).edges);
    if (updated.table.stamp !== table.stamp) renewedAfter.push(path);
    ({ table } = updated);
  }
  expect(renewedAfter).toEqual(["user8.ts"]);
});

/** For each language, files with the texts that each may have. */
const LANGUAGES = {
  JavaScript: {
    "a.ts": ['import "./b";', 'import "@x/b"; import "lib"; import ".";'],
    "b.ts": ['import "./a.js";'],
    "b.js": [""],
    "b/index.ts": ['import "..";'],
    "index.ts": [""],
    "lib/package.json": ['{"name": "lib"}', '{"name": "lib", "main": "../b.js"}'],
    "lib/src/index.ts": [""],
    "tsconfig.json": ["{}", '{"compilerOptions": {"paths": {"@x/*": ["./*"]}}}'],
  },
  Python: {
    "main.py": ["from shop import cart", "import shop.cart\nimport tax"],
    "shop/__init__.py": [""],
    "shop/cart.py": ["import tax", "from . import tax"],
    "shop/cart/__init__.py": [""],
    "shop/tax.py": [""],
    "lib2/pyproject.toml": [""],
    "lib2/src/tax.py": [""],
  },
  Go: {
    "go.mod": ["module shop", "module other"],
    "main.go": ['package main\nimport ("shop/cart"; "other/tax")'],
    "cart/a.go": ['package cart\nimport "shop/tax"'],
    "tax/a.go": ["package tax"],
  },
  Java: {
    "a/Main.java": ["package a; import b.Cart; class Main { Tax tax; }"],
    "a/Tax.java": ["package a; class Tax {}", "package c; class Tax {}"],
    "b/Cart.java": ["package b; public class Cart {}", "package b; public class Basket {}"],
    "b/Cart.kt": ["package b\nclass Cart"],
  },
  Rust: {
    "Cargo.toml": ['[package]\nname = "shop"', '[package]\nname = "other"'],
    "src/lib.rs": ["mod cart; mod tax;", "mod cart;"],
    "src/cart.rs": ["use crate::tax::Rate;"],
    "src/tax.rs": [""],
    "src/tax/mod.rs": [""],
    "tests/a.rs": ["use shop::cart::Cart;"],
  },
  C: {
    "src/a.c": ['#include "config.h"\n#include <shop/tax.h>'],
    "src/config.h": [""],
    "lib/config.h": [""],
    "config.h.in": [""],
    "include/shop/tax.h": [""],
  },
  "Ruby, PHP and C#": {
    "lib/main.rb": ['require "cart"\nShop::Tax.new'],
    "lib/cart.rb": [""],
    "lib/tax.rb": ["module Shop; class Tax; end; end", "class Other; end"],
    "a.php": ["<?php use Shop\\Tax;"],
    "src/Tax.php": ["<?php namespace Shop; class Tax {}", "<?php class Other {}"],
    "composer.json": ['{"autoload": {"psr-4": {"Shop\\\\": "src"}}}', "{}"],
    "A.cs": ["using Shop; class A { Tax tax; }"],
    "Tax.cs": ["namespace Shop; class Tax {}", "namespace Other; class Tax {}"],
  },
};

it.each(Object.entries(LANGUAGES))(
  "gives the graph of a fresh start after any changes to %s",
  async (_, choices) => {
    const change = fc
      .constantFrom(...Object.keys(choices))
      .chain((path) =>
        fc.tuple(fc.constant(path), fc.constantFrom(...choices[path], ...choices[path], undefined)),
      );
    let edgeCount = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(change, { minLength: 25, maxLength: 25 }), async (changes) => {
        const texts = {};
        let { table } = await update(texts);
        for (const [path, text] of changes) {
          if (text === undefined) delete texts[path];
          else texts[path] = text;
          const updated = await update(texts, table);
          expect(updated.edges).toEqual((await update(texts)).edges);
          table = updated.table;
          edgeCount += Object.keys(texts).flatMap(updated.graph.importsOf).length;
        }
      }),
      { seed: 1, numRuns: 8 },
    );
    expect(edgeCount).toBeGreaterThan(50);
  },
);
