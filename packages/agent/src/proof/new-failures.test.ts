import { expect, it } from "vitest";
import { listNewFailures } from "./new-failures.js";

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
    "not ok 1 - /work/a/shop/t.js\n# fail 1",
    "ok 1 - reports an Error\nnot ok 2 - /home/shop/t.js\n# fail 1",
    [],
  ],
  ["node", "not ok 2 - returns 404", "not ok 1 - returns 200", ["not ok 1 - returns 200"]],
  [
    "go",
    "    a_test.go:3: got 1",
    "    a_test.go:9: got 1\n    a_test.go:9: got -1",
    ["    a_test.go:9: got -1"],
  ],
  ["pytest", "E   assert 3 == 4", "E   assert -1 == 3", ["E   assert -1 == 3"]],
  ["pytest", "E   OSError: '/tmp/tmpab_1/x' <A at 0x7f01>", "E   OSError: '/tmp/tmpzq/x' <A at 0x7e9c>", []],
  [
    "cargo",
    "thread 'a' (12) panicked at src/lib.rs:2:9:\n  left: 3",
    "thread 'a' (77) panicked at src/lib.rs:5:9:\n  left: -1",
    ["  left: -1"],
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
