import type { TestNaming } from "../../contract.js";

export const JVM_TESTS: TestNaming = {
  family: "Java",
  frameworkWords: ["test", "junit", "spec", "spek", "suite", "jqwik", "cucumber"],
  loadOnlyImports: "mostly",
  reach: "folder",
};
