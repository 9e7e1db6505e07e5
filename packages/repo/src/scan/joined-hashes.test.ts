import fc from "fast-check";
import { expect, it } from "vitest";
import { joinHashes, readHash, replaceHashes } from "./joined-hashes.js";

// A skipped file's hash is the shorter.
const file = fc.record({ hash: fc.stringMatching(/^[0-9a-f]{16}(?:[0-9a-f]{4})?$/) });

it("replaces some hashes, in any order and with repeats, as if all were joined again", () => {
  const before = fc.array(file, { minLength: 6, maxLength: 6 });
  const edits = fc.array(fc.tuple(fc.nat(5), file));
  const property = fc.property(before, edits, (files, changes) => {
    const after = changes.reduce((list, [place, edited]) => list.with(place, edited), files);
    const places = changes.map(([place]) => place);
    const joined = replaceHashes(joinHashes(files), after, places);
    expect(joined).toBe(joinHashes(after));
    expect(after.map((_, place) => ({ hash: readHash(joined, place) }))).toEqual(after);
  });
  fc.assert(property, { seed: 15 });
});
