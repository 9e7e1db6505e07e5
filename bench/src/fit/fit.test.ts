import { expect, it } from "vitest";
import { splitIntoFolds } from "./fit.js";
import { fitWeights } from "./softmax-regression.js";

it("finds the weight that explains how often each row was chosen", () => {
  const choice = {
    names: ["telling", "constant"],
    rows: [
      [1, 5],
      [0, 5],
    ],
    targets: [0.8, 0.2],
  };
  const { telling, constant } = fitWeights(Array(5000).fill(choice));
  expect(telling).toBeCloseTo(Math.log(0.8 / 0.2), 1);
  expect(constant).toBeCloseTo(0);
});

it("puts each repository in one fold, and the largest by itself", () => {
  const repos = [..."aaaaaaaaabcdefghij"];
  const folds = splitIntoFolds(repos.map((repo) => ({ repo })));
  expect(folds.flat().sort()).toEqual([...new Set(repos)]);
  expect(folds).toContainEqual(["a"]);
});
