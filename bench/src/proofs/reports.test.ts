import { expect, it } from "vitest";
import { createResultMatcher } from "./reports.js";

it.each([
  [
    "a.test.ts",
    "",
    " ✓ a.test.ts (2 tests)",
    [" ↓ a.test.ts (2 tests | 2 skipped)", "filter: a.test.ts", " ❯ a.test.ts (0 test)"],
  ],
  [
    "t/test_a.py",
    "",
    "t/test_a.py::test_x PASSED [ 5%]",
    ["t/test_a.py::test_x SKIPPED", "t/test_b.py::test_x PASSED"],
  ],
  [
    "a_test.go",
    "func TestA(t *T) {}",
    "--- PASS: TestA (0.00s)",
    ["--- SKIP: TestA (0.00s)", "--- PASS: TestAll (0.00s)"],
  ],
  [
    "a.rs",
    "fn adds() {}",
    "test a::tests::adds ... ok",
    ["test a::tests::adds ... ignored", "test result: ok. 0 passed"],
  ],
  [
    "ATest.java",
    "",
    "Tests run: 2, Failures: 0 -- in shop.ATest",
    ["Tests run: 0, Failures: 0 -- in shop.ATest", "Running shop.ATest"],
  ],
])("takes only a result for proof that %s ran", (path, text, result, others) => {
  expect([result, ...others].filter(createResultMatcher(path, text))).toEqual([result]);
});
