import { expect, it } from "vitest";
import { companionsOf, meaningfulCommits } from "./changes.js";

const commit = (subject, ...paths) => ({ sha: subject, subject, paths });

it("counts neither sweeps, reformatting nor ignored commits", () => {
  const sweep = commit("Rename", ...Array.from({ length: 31 }, (_, n) => `f${n}`));
  const history = [
    sweep,
    commit("style: tidy", "a"),
    commit("Run black", "a"),
    commit("Listed", "a"),
    commit("Fix date format", "a"),
  ];
  expect(meaningfulCommits(history, new Set(["Listed"]))).toEqual([history[4]]);
});

it("pairs a file with those that share many of its commits", () => {
  const commits = [
    ...Array(3).fill(commit("x", "a", "b")),
    ...Array(2).fill(commit("x", "a", "c")),
    ...Array(20).fill(commit("x", "b")),
  ];
  expect(companionsOf("a", commits)).toEqual([{ path: "b", together: 3, of: 5 }]);
  expect(companionsOf("b", commits)).toEqual([]);
});
