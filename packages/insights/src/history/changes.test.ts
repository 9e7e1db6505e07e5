import { expect, it } from "vitest";
import { meaningfulCommits } from "./changes.js";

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
