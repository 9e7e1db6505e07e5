import { expect, it } from "vitest";
import { averageRates, createScorer, poolRates, type ReportedUse } from "./score.js";

const at = (line: number, path = "a.ts") => ({ path, line });
const resolved = (line: number, path?: string): ReportedUse => ({ ...at(line, path), certainty: "resolved" });
const possible = (line: number): ReportedUse => ({ ...at(line), certainty: "possible" });
const usedAt = (...lines: number[]) => ({
  ...at(1),
  name: "save",
  kind: "method",
  uses: lines.map((line) => at(line)),
});

const scoreUses = createScorer({
  files: ["a.ts"],
  unresolved: [
    { ...at(20), name: "save" },
    { ...at(21), name: "load" },
  ],
});

it("tells right, wrong, possible and missed sites apart", () => {
  expect(scoreUses(usedAt(2, 3, 4), [resolved(2), possible(3), resolved(5), possible(6)])).toEqual({
    right: [at(2)],
    possible: [at(3)],
    missed: [at(4)],
    wrong: [at(5)],
    extra: [at(6)],
    unjudged: [],
  });
});

it("doesn't judge an unseen file, or a line where this very name is unresolved", () => {
  const score = scoreUses(usedAt(2), [resolved(20), resolved(21), resolved(2, "unseen.ts")]);
  expect(score.unjudged).toEqual([at(20), at(2, "unseen.ts")]);
  expect(score.wrong).toEqual([at(21)]);
});

it("counts a line once, as resolved if any report of it is", () => {
  const score = scoreUses(usedAt(2), [resolved(2), possible(2), resolved(5), resolved(5), possible(5)]);
  expect(score).toMatchObject({ right: [at(2)], wrong: [at(5)], possible: [], extra: [] });
});

it("pools over uses, and averages over the definitions that have a rate", () => {
  const scores = [
    scoreUses(usedAt(2, 3, 4, 5), [
      resolved(2),
      resolved(3),
      resolved(4),
      possible(5),
      resolved(9),
      resolved(20),
    ]),
    scoreUses(usedAt(2), []),
  ];
  expect(poolRates(scores)).toEqual({ precision: 3 / 4, recall: 3 / 5, recallWithPossible: 4 / 5 });
  expect(averageRates(scores)).toEqual({ precision: 3 / 4, recall: 3 / 8, recallWithPossible: 1 / 2 });
});
