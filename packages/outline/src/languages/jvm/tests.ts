import type { TestNaming } from "../../contract.js";

export const JVM_TESTS: TestNaming = {
  // Surefire runs `TestCart.java`, but `TestClock.java` is as often a stand-in.
  doubtfulFiles: ["Test*.java", "Test*.kt"],
  family: "Java",
  frameworkWords: ["test", "junit", "spec", "spek", "suite", "jqwik", "cucumber"],
  loadOnlyImports: "mostly",
  reach: "folder",
};
