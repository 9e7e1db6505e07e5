import { expect, it } from "vitest";
import { definesSubjectOf, isRewording } from "./subjects.js";

const fact = (kind, subject, content, [start_line, end_line] = [5, 9], path = "retry.js") => ({
  kind,
  content,
  data: { subject },
  evidence: [{ path, start_line, end_line }],
});
const RISK = fact("risk", "retryLoop", "The loop has no exit");

it.each([
  [true, fact("risk", "the retry loops", "It can spin for ever")],
  [true, fact("invariant", "retry_loop", "Callers must succeed in the end", [9, 20])],
  [true, fact("risk", "", "It can spin for ever")],
  [true, fact("data_flow", "other", "The loop has no exits")],
  [false, fact("risk", "backoff", "The delay overflows")],
  [false, fact("summary", "retryLoop", "Calls again")],
  [false, fact("risk", "retryLoop", "The loop has no exit", [10, 12])],
  [false, fact("risk", "retryLoop", "The loop has no exit", [5, 9], "other.js")],
])("is %s that this rewords the risk: %j", (expected, other) => {
  expect([isRewording(RISK, other), isRewording(other, RISK)]).toEqual([expected, expected]);
});

it.each([
  [true, "term", { summary: "Ledger: the record of payments" }],
  [true, "term", { summary: "A ledger is the record of payments" }],
  [true, "term", { summary: 'The term "ledgers" refers to our records' }],
  [true, "risk", { summary: "It is safe", defines: "ledger" }],
  [false, "risk", { summary: "The ledger is never edited" }],
  [false, "term", { summary: "Never edit the ledger" }],
  [false, "term", { summary: "Ledger entry: one row" }],
])("is %s that a %s about the ledger is defined by %j", (expected, kind, rule) => {
  expect(definesSubjectOf(rule, fact(kind, "Ledger", "…"))).toBe(expected);
});
