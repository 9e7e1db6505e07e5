import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Cell } from "@gromit/projectcell/contract";
import type { Artifact, ArtifactStore, Schema } from "./contract.js";

type Check = (store: ArtifactStore, cell: Cell, otherCell: Cell) => Promise<void>;

function createListSchema<T>(type: "string" | "number"): Schema<{ items: T[] }> {
  return {
    safeParse(value) {
      const items = (value as { items?: unknown } | null)?.items;
      return Array.isArray(items) && items.every((item) => typeof item === type)
        ? { success: true, data: { items } }
        : { success: false, error: { issues: [{ path: ["items"], message: `expected ${type}s` }] } };
    },
  };
}

const words: Artifact<{ items: string[] }> = { name: "list", version: 1, schema: createListSchema("string") };
/** The same name and version, so what it writes is damage to `words`. */
const numbers: Artifact<{ items: number[] }> = {
  name: "list",
  version: 1,
  schema: createListSchema("number"),
};
const ONE = { items: ["one"] };

const CHECKS: Record<string, Check> = {
  async "reads nothing before a write, and the last value after"(store, cell) {
    assert.equal(await store.read(cell, words), undefined);
    assert.equal(await store.exists(cell, words), false);
    await store.write(cell, words, ONE);
    await store.write(cell, words, { items: ["日本語 😀\r\n\u0000"] });
    assert.deepEqual(await store.read(cell, words), { items: ["日本語 😀\r\n\u0000"] });
    assert.equal(await store.exists(cell, words), true);
  },

  async "keeps cells, names and folders apart"(store, cell, otherCell) {
    await store.write(cell, words, ONE);
    assert.equal(await store.read(otherCell, words), undefined);
    assert.equal(await store.read(cell, { ...words, name: "other" }), undefined);
    assert.equal(await store.read(cell, { ...words, folder: "other/place" }), undefined);
  },

  async "shares no object with its callers"(store, cell) {
    const value = { items: ["one"] };
    await store.write(cell, words, value);
    value.items.push("written");
    (await store.read(cell, words))?.items.push("read");
    assert.deepEqual(await store.read(cell, words), ONE);
  },

  async "refuses a value that fails the schema, and a name that escapes the cell"(store, cell) {
    await assert.rejects(store.write(cell, words, { items: [1] } as never), { code: "INVALID_ARGUMENT" });
    await assert.rejects(store.write(cell, { ...words, name: "../x" }, ONE), { code: "INVALID_ARGUMENT" });
    assert.equal(await store.exists(cell, words), false);
  },

  async "loses none of many updates at once"(store, cell) {
    const added = Array.from({ length: 20 }, (_, index) => `item ${index}`);
    const add = (item: string) =>
      store.update(cell, words, (old) => ({ items: [...(old?.items ?? []), item] }));
    await Promise.all(added.map(add));
    assert.deepEqual((await store.read(cell, words))?.items.sort(), added.sort());
  },

  async "writes nothing when a change throws, and stays usable"(store, cell) {
    await store.write(cell, words, ONE);
    await assert.rejects(
      store.update(cell, words, () => assert.fail("refused")),
      /refused/,
    );
    assert.deepEqual(await store.update(cell, words, (old) => old ?? { items: [] }), ONE);
  },

  async "refuses a newer version and leaves it untouched"(store, cell) {
    await store.write(cell, { ...words, version: 2 }, ONE);
    const refusal = { code: "VERSION_TOO_NEW" };
    await assert.rejects(store.read(cell, words), refusal);
    await assert.rejects(store.write(cell, { ...words, rebuildable: true }, { items: [] }), refusal);
    assert.deepEqual(await store.read(cell, { ...words, version: 2 }), ONE);
  },

  async "migrates an older version"(store, cell) {
    await store.write(cell, numbers, { items: [7] });
    const migrate = (data: unknown, from: number) => ({ items: [`${from}: ${JSON.stringify(data)}`] });
    assert.deepEqual(await store.read(cell, { ...words, version: 2, migrate }), {
      items: ['1: {"items":[7]}'],
    });
  },

  async "reports damaged data and never overwrites it"(store, cell) {
    await store.write(cell, numbers, { items: [7] });
    const refusal = { code: "DATA_DAMAGED" };
    await assert.rejects(store.read(cell, words), refusal);
    await assert.rejects(store.write(cell, words, ONE), refusal);
    await assert.rejects(
      store.update(cell, words, () => ONE),
      refusal,
    );
    assert.deepEqual(await store.read(cell, numbers), { items: [7] });
  },

  async "replaces damaged data that can be rebuilt"(store, cell) {
    await store.write(cell, numbers, { items: [7] });
    await store.update(cell, { ...words, rebuildable: true }, (old) => old ?? ONE);
    assert.deepEqual(await store.read(cell, words), ONE);
  },
};

/** Registers the checks that every ArtifactStore must pass. `test` is vitest's, jest's or node:test's. */
export function testArtifactStore(
  test: (name: string, run: () => Promise<void>) => unknown,
  createStore: () => ArtifactStore | Promise<ArtifactStore>,
): void {
  for (const [name, check] of Object.entries(CHECKS)) {
    test(name, async () => {
      const folder = await mkdtemp(join(tmpdir(), "gromit-conformance-"));
      const cell = (name: string) => ({ name, dir: join(folder, name), repoPath: folder, createdAt: "" });
      try {
        await check(await createStore(), cell("first"), cell("second"));
      } finally {
        await rm(folder, { recursive: true, force: true });
      }
    });
  }
}
