import { shortHash } from "@gromit/fact/internal/plain";
import { expect, it } from "vitest";
import { BUILT_IN_EXTRACTORS, INVARIANT_EXTRACTORS, TERM_EXTRACTORS } from "./catalog.js";
import { CATALOG_STAMP } from "./catalog-stamp.js";

it("stands for the extractors as they are, or users would keep stale facts", () => {
  const groups = [BUILT_IN_EXTRACTORS, INVARIANT_EXTRACTORS, TERM_EXTRACTORS];
  const described = groups.map((group) => group.map(({ name, version, inputs }) => [name, version, inputs]));
  expect(CATALOG_STAMP).toBe(shortHash(described));
});
