import { createGlobMatcher } from "@gromit/files/glob";
import { expect, it } from "vitest";
import { convertPatternToGlobs } from "./pattern-to-globs.js";

const PATHS = [
  "a.test.js",
  "a.spec.tsx",
  "test.js",
  "test/a.js",
  "test/deep/a.e2e-spec.ts",
  "src/__tests__/a.ts",
  "src/__tests__/deep/a.jsx",
  "src/e2e/a.test.ts",
  "src/latest/a.ts",
  "e2e.test.ts",
  "node_modules/a/a.test.js",
];

it.each([
  String.raw`(/__tests__/.*|(\.|/)(test|spec))\.[jt]sx?$`,
  String.raw`.*\.spec\.tsx?$`,
  String.raw`test/.*\.(?:js|ts)$`,
  ".e2e-spec.ts$",
  "/node_modules/",
  "^/test/",
  "e2e",
])("finds the paths that %s does", (pattern) => {
  const found = PATHS.filter((path) => new RegExp(pattern).test(`/${path}`));
  expect(found).not.toEqual([]);
  expect(PATHS.filter(createGlobMatcher(convertPatternToGlobs(pattern)))).toEqual(found);
});

it.each(["(a+)+$", String.raw`\d\.js`, "(?!e2e)test", "[a-z]", "(a"])("gives up on %s", (pattern) => {
  expect(convertPatternToGlobs(pattern)).toBeUndefined();
});
