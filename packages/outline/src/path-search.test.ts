import fc from "fast-check";
import { expect, it } from "vitest";
import { createPathSearch } from "./path-search.js";

it("answers the same before and after it has indexed the paths", () => {
  const name = fc.constantFrom("a", "ab", "a.py", "a.b.py", ".a", "b", "b.a");
  const path = fc.array(name, { minLength: 1, maxLength: 3 }).map((names) => names.join("/"));
  fc.assert(
    fc.property(fc.uniqueArray(path), fc.oneof(name, path), (paths, wanted) => {
      const { findNamed, mayHavePart } = createPathSearch(paths.sort());
      const ask = () => [findNamed(wanted), mayHavePart(wanted)];
      const searched = ask();
      expect(searched[0]).toEqual(paths.filter((each) => each.split("/").at(-1) === wanted));
      for (let times = 0; times < 50; times++) ask();
      expect(ask()).toEqual(searched);
    }),
    { seed: 1, numRuns: 300 },
  );
});
