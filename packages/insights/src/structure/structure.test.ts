import { expect, it } from "vitest";
import { describeFolder } from "./describe-folder.js";
import { groupByFolder } from "./folders.js";
import { roleOfModule } from "./module-role.js";

it("keeps a package's layout folders with the package, and splits off its real parts", () => {
  const many = (folder, count) =>
    Array.from({ length: count }, (_, n) => `lib/src/main/java/com/acme/${folder}F${n}.java`);
  const paths = [
    "lib/src/main/java/module-info.java",
    ...many("", 10),
    ...many("io/", 10),
    ...many("net/", 10),
  ];
  const groups = groupByFolder(
    paths.map((path) => ({ path })),
    { most: 25, seeds: ["lib"] },
  );
  expect([...groups].map(([folder, files]) => [folder, files.length])).toEqual([
    [".", 0],
    ["lib", 11],
    ["lib/src/main/java/com/acme/io", 10],
    ["lib/src/main/java/com/acme/net", 10],
  ]);
});

it.each([
  [
    "io/package-info.java",
    "/* Licence */\n/**\n * Reads and writes\n * carts.\n *\n * @since 1\n */\npackage io;",
  ],
  ["io/src/lib.rs", "//! Reads and writes\n//! [carts].\n//!\n//! More.\n"],
  ["io/README.md", "# IO\n\n```cs\nusing A;\n\nvar cart = new Cart();\n```\n\nReads and writes carts.\n"],
])("describes a folder by its %s", async (path, text) => {
  const found = await describeFolder("io", [{ path }], { readText: async () => text });
  expect(found.description).toBe("Reads and writes carts.");
});

it.each([
  ["test-shrinker", 100, "test"],
  ["io/src/commonTest/kotlin", 100, "test"],
  ["io/jmh", 100, "example"],
  [".", 100, "config"],
  ["io", 100, "source"],
  ["test-kit", 0, "source"],
])("takes %s, beside %i other source files, for %s", (path, others, role) => {
  const graph = { importsOf: () => [], importersOf: () => [] };
  expect(
    roleOfModule(path, [{ path: `${path}/a`, role: "source" }], { others, isParent: path === ".", graph }),
  ).toBe(role);
});
