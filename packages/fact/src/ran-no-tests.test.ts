import { expect, it } from "vitest";
import { ranNoTests } from "./ran-no-tests.js";

it.each([
  ["pytest, all skipped", "ss    [100%]\n2 skipped in 0.01s\n"],
  ["unittest, all skipped", "ss\n------\nRan 2 tests in 0.000s\n\nOK (skipped=2)\n"],
  ["Jest", "No tests found, exiting with code 0\n"],
  ["go test", "?   \tshop\t[no test files]\nok  \tshop/fare\t0.002s [no tests to run]\n"],
  ["Cargo", "running 0 tests\n\ntest result: \u001b[32mok\u001b[0m. 0 passed; 0 failed; 2 filtered out\n"],
])("finds that no test ran: %s", (_, output) => expect(ranNoTests(output)).toBe(true));

it.each([
  ["pytest, some skipped", "s.    [100%]\n1 passed, 1 skipped in 0.01s\n"],
  ["go test, one package", "?   \tshop\t[no test files]\nok  \tshop/fare\t0.002s\n"],
  ["Cargo, one target", "test result: ok. 1 passed; 0 failed\n\ntest result: ok. 0 passed; 0 failed\n"],
  ["a command that says nothing", ""],
])("doesn't find that no test ran: %s", (_, output) => expect(ranNoTests(output)).toBe(false));
