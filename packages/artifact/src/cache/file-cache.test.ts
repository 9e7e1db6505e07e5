import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { createFileCache } from "./file-cache.js";

const BYTES = Buffer.from(Array.from({ length: 20_000 }, (_, index) => index % 251));

function read(cache, offset = 0, length = BYTES.length) {
  const entry = cache.open("a/b");
  try {
    return Buffer.from(entry.read(offset, length));
  } finally {
    entry.close();
  }
}

it("reads any range of an entry, lists it and removes it", () => {
  const cache = createFileCache({ dir: tempFolder() });
  cache.write("a/b", BYTES);
  expect(read(cache, 8000, 9000)).toEqual(BYTES.subarray(8000, 17_000));
  expect(cache.list("a")).toEqual(["b"]);
  cache.remove("a");
  expect(cache.open("a/b")).toBeUndefined();
});

it("notices any flipped bit and any truncation", () => {
  const dir = tempFolder();
  const cache = createFileCache({ dir });
  cache.write("a/b", BYTES);
  const whole = readFileSync(join(dir, "a/b"));
  fc.assert(
    fc.property(fc.nat(whole.length - 1), fc.boolean(), (at, truncate) => {
      writeFileSync(join(dir, "a/b"), truncate ? whole.subarray(0, at) : whole.with(at, whole[at] ^ 1));
      expect(() => read(cache)).toThrow(/is damaged/);
    }),
    { seed: 1 },
  );
});

it("keeps in memory what the disk refuses, with a warning", () => {
  const warnings = [];
  const cache = createFileCache({
    dir: join(tempFolder({ file: "" }), "file/cache"),
    warn: (w) => warnings.push(w),
  });
  cache.write("a/b", BYTES);
  expect(read(cache).equals(BYTES)).toBe(true);
  expect(cache.list("a")).toEqual(["b"]);
  expect(warnings).toMatchObject([{ code: "WORKSPACE_UNWRITABLE" }]);
});
