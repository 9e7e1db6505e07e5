import { expect, it } from "vitest";
import { listNewFailures } from "./failure-lines.js";

it.each([
  [
    "pytest",
    "FAILED t.py::test_a - assert 1\n== 1 failed, 4 passed in 0.1s ==",
    "FAILED t.py::test_a - assert 1\n= 1 failed, 5 passed in 12.31s =",
    [],
  ],
  ["pytest", "FAILED t.py::test_1\n1 failed", "FAILED t.py::test_2\n1 failed", ["FAILED t.py::test_2"]],
  ["pytest", "FAILED t.py::test_a[1]", "FAILED t.py::test_a[2]", ["FAILED t.py::test_a[2]"]],
  [
    "go",
    "--- FAIL: TestA (0.00s)\nFAIL\tx/y\t0.002s",
    "--- FAIL: TestA (0.01s)\n--- PASS: TestError (0.00s)\nFAIL\tx/y\t1.3s",
    [],
  ],
  ["go", "--- FAIL: TestA (0.00s)", "./a.go:3:2: undefined: b", ["./a.go:3:2: undefined: b"]],
  [
    "node",
    "not ok 1 - /tmp/a/shop/t.js\n# fail 1",
    "ok 1 - reports an Error\nnot ok 2 - /home/shop/t.js\n# fail 1",
    [],
  ],
  ["mocha", "1 failing", "2 failing", ["2 failing"]],
  [
    "cargo",
    "test a ... FAILED\ntest b ... FAILED\n2 failed",
    "test a ... FAILED\ntest b ... ok\n1 failed",
    [],
  ],
])("tells what is new in the output of %s", (_, before, after, expected) => {
  expect(listNewFailures({ before, after })).toEqual(expected);
});
