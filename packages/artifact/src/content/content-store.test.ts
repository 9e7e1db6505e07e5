import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { createFileCache } from "../cache/file-cache.js";
import { createContentStore } from "./content-store.js";

function setUp() {
  const cache = createFileCache({ dir: tempFolder() });
  const store = createContentStore(cache, "values");
  function read(...keys) {
    const reader = store.open();
    const values = keys.map((key) => reader.get(key));
    reader.close();
    return values;
  }
  return { cache, store, read };
}

it("gives back each value, an empty one and those whose keys share a hash too", () => {
  const { store, read } = setUp();
  store.add(new Map(Object.entries({ plumless: "one\ntwo", buckeroo: "größe", empty: "" })));
  expect(read("plumless", "buckeroo", "empty", "absent")).toEqual(["one\ntwo", "größe", "", undefined]);
});

it("stays a few packs, and drops only what is no longer used", () => {
  const { cache, store, read } = setUp();
  store.add(new Map([["kept", "x".repeat(300)]]));
  for (let round = 0; round < 60; round++) {
    store.add(new Map([[`edit ${round}`, "y".repeat(20)]]));
    store.compact(() => new Set(["kept", `edit ${round}`]));
    expect(read("kept", `edit ${round}`)).toEqual(["x".repeat(300), "y".repeat(20)]);
    expect(cache.list("values").length).toBeLessThanOrEqual(8);
  }
  expect(read("edit 0")).toEqual([undefined]);
});
