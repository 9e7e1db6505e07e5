import { expect, it } from "vitest";
import { factFromDraft } from "./evidence.js";

const make = (draft, text = "one\ntwo\nthree\n") =>
  factFromDraft(
    { kind: "note", content: "Says two", ...draft },
    { category: "observed", timestamp: "t", readText: async (path) => (path === "a.txt" ? text : undefined) },
  );

it("keeps the id and the evidence hash when the cited lines only move", async () => {
  const before = await make({ evidence: [{ path: "a.txt", start_line: 2 }] });
  const after = await make({ evidence: [{ path: "a.txt", start_line: 3 }] }, "zero\none\ntwo\n");

  expect(before.fact.evidence).toEqual([
    { path: "a.txt", start_line: 2, end_line: 2, hash: expect.any(String) },
  ]);
  expect(after.fact.id).toBe(before.fact.id);
  expect(after.fact.evidence[0].hash).toBe(before.fact.evidence[0].hash);
});

it("gives another id to another statement, and cites a whole file by default", async () => {
  const first = await make({ evidence: [{ path: "./a.txt" }] });
  const second = await make({ content: "Says three", evidence: [{ path: "a.txt" }] });

  expect(first.fact.id).not.toBe(second.fact.id);
  expect(first.fact).toMatchObject({ source: "a.txt", evidence: [{ start_line: 1, end_line: 3 }] });
});

it.each([
  [{ evidence: [] }, /evidence/],
  [{ evidence: [{ path: "b.txt" }] }, /b\.txt/],
  [{ evidence: [{ path: "a.txt", line: 2 }] }, /go under start_line/],
  [{ evidence: [{ path: "a.txt", startLine: 2 }] }, /go under start_line/],
  [{ evidence: [{ path: "a.txt", start_line: 2, end_line: 4 }] }, /don't exist/],
  [{ kind: "term", evidence: [{ path: "a.txt" }] }, /data\.term/],
])("refuses the draft %j", async (draft, problem) => {
  expect(await make(draft)).toEqual({ problem: expect.stringMatching(problem) });
});
