import { describe, expect, it } from "vitest";
import { testArtifactStore } from "./conformance.js";
import { createArtifactStore, createInMemoryStore, createJsonStore } from "./index.js";

describe("the JSON store", () => testArtifactStore(it, createJsonStore));
describe("the in-memory store", () => testArtifactStore(it, createInMemoryStore));

it("fails a store that has no lock and mixes cells up", async () => {
  const checks = [];
  testArtifactStore(
    (name, run) =>
      checks.push(
        run().then(
          () => [],
          () => [name],
        ),
      ),
    () => {
      const stored = new Map();
      return createArtifactStore({
        locate: (_, key) => key,
        get: async (_, key) => stored.get(key),
        put: async (_, key, bytes) => void stored.set(key, bytes),
        exclusively: (_, work) => work(),
      });
    },
  );
  expect((await Promise.all(checks)).flat()).toEqual([
    "keeps cells, names and folders apart",
    "loses none of many updates at once",
  ]);
});
