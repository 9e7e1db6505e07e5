import { expect, it } from "vitest";
import { strongestPerSubject } from "./precedence.js";

it("lets declared beat observed, and observed beat inferred", () => {
  const items = [
    { subject: "a", category: "inferred" },
    { subject: "a", category: "observed" },
    { subject: "b", category: "observed" },
    { subject: "b", category: "declared" },
    { subject: "c", category: "inferred" },
  ];
  expect(strongestPerSubject(items, ({ subject }) => subject)).toEqual([items[3], items[1], items[4]]);
});
