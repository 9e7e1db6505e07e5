import { expect, it } from "vitest";
import { dropTestProgress, revealSkippedTests } from "./go-test.js";

it("makes only `go test` verbose, and only once", () => {
  const unchanged = ["go test -v ./...", "go test -json", "cargo test", "go testing"];
  expect(unchanged.map(revealSkippedTests)).toEqual(unchanged);
  expect(revealSkippedTests("go test -vet=off ./fare")).toBe("go test -v -vet=off ./fare");
});

it("keeps failures and skips, and drops the progress around them", () => {
  const kept = "    a_test.go:9: wrong\n--- FAIL: TestB (0.00s)\n--- SKIP: TestC (0.00s)\n";
  const progress = "=== RUN   TestA\n--- PASS: TestA (0.00s)\n    --- PASS: TestA/x (0.00s)\n";
  expect(dropTestProgress(progress + kept)).toBe(kept);
});
