import { listTestClasses } from "../classes.js";
import type { Runner } from "../runner.js";
import { JVM_FILES, JVM_TEST_NAMES, mayHoldTests } from "./test-classes.js";

export const sbt: Runner = {
  files: JVM_FILES,
  usualNames: JVM_TEST_NAMES,
  locate(test) {
    const isCompiled = /(?:^|\/)src\/test\/(?!resources\/)/.test(test.path);
    const names = listTestClasses(test);
    return names && isCompiled && mayHoldTests(test.text) ? { names } : undefined;
  },
  // The command and its arguments are one word.
  formatNames: (names) => [`testOnly ${names.map((name) => `*${name}`).join(" ")}`],
};
