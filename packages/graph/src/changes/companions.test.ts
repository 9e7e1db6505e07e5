import { expect, it } from "vitest";
import { findCompanions } from "./companions.js";

const commit = (...paths) => ({ paths });

it("pairs a file with those that share many of its commits", () => {
  const commits = [
    ...Array(3).fill(commit("a", "b")),
    ...Array(2).fill(commit("a", "c")),
    ...Array(20).fill(commit("b")),
  ];
  expect(findCompanions("a", commits)).toEqual([{ path: "b", together: 3, of: 5 }]);
  expect(findCompanions("b", commits)).toEqual([]);
});
