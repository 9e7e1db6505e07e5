import { expect, it } from "vitest";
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
