import { expect, it } from "vitest";
import { followMoves } from "./moves.js";

const move = (deleted, added) => ({ subject: "Move", paths: [...deleted, ...added], deleted, added });

it("gives old commits the path that a file has now, through several moves", () => {
  const created = { subject: "Start", paths: ["a/cart.js"], added: ["a/cart.js"] };
  const commits = followMoves([
    move(["b/cart.js"], ["c/cart.js"]),
    move(["a/cart.js"], ["b/cart.js"]),
    created,
  ]);
  expect(commits.map(({ paths }) => paths)).toEqual([["c/cart.js"], ["c/cart.js"], ["c/cart.js"]]);
  expect(commits.map(({ added }) => added)).toEqual([[], [], ["c/cart.js"]]);
});

it("tells namesakes apart by their folders, and follows none that is in doubt", () => {
  const old = { subject: "Edit", paths: ["x/shop/page.js", "x/one/index.js"] };
  const moved = move(
    ["x/shop/page.js", "x/blog/page.js", "x/one/index.js"],
    ["y/shop/page.js", "y/blog/page.js", "y/two/index.js", "y/three/index.js"],
  );
  expect(followMoves([moved, old])[1].paths).toEqual(["y/shop/page.js", "x/one/index.js"]);
});
