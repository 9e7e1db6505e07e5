import { expect, it } from "vitest";
import { createReachCheck } from "./test-reach.js";

it.each([
  ["file", ["cart/coupon.mk", "till/till.mk"]],
  ["folder", ["till/till.mk"]],
  ["language", []],
  [undefined, []],
])("with a pack whose reach is %s, finds that no test reaches %j", (reach, expected) => {
  const files = ["cart/cart.mk", "cart/coupon.mk", "till/till.mk", "tests/check.mk"].map((path) => ({
    path,
    language: "Make",
    role: path.startsWith("tests/") ? "test" : "source",
  }));
  const isUnreached = createReachCheck({
    files,
    graph: { importsOf: (path) => (path === "tests/check.mk" ? ["cart/cart.mk"] : []) },
    languages: { getTestNaming: () => ({ reach }) },
    isRunnableTest: () => true,
  });
  expect(files.filter(isUnreached).map(({ path }) => path)).toEqual(expected);
});
