import { tempFolder } from "@gromit/testing";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { createInMemoryStore } from "./in-memory-store.js";
import { createJsonStore } from "./json-store.js";

const NOTES = { folder: "notes", version: 1, schema: z.object({ text: z.string() }) };

describe.each([
  ["files", createJsonStore],
  ["memory", createInMemoryStore],
])("a collection in %s", (_, createStore) => {
  it("lists, reads and removes only its own members", async () => {
    const [store, cell] = [createStore(), { dir: tempFolder() }];
    expect(await store.names(cell, NOTES)).toEqual([]);
    for (const name of ["b", "a", "c"]) await store.write(cell, { ...NOTES, name }, { text: name });
    await store.write(cell, { ...NOTES, folder: "notes/inner", name: "d" }, { text: "d" });
    await store.remove(cell, { ...NOTES, name: "c" });

    expect(await store.names(cell, NOTES)).toEqual(["a", "b"]);
    expect(await store.readAll(cell, NOTES)).toEqual([{ text: "a" }, { text: "b" }]);
    expect(await store.names({ dir: tempFolder() }, NOTES)).toEqual([]);
  });

  it("warns of a member that it can't read, and gives the others", async () => {
    const [store, cell, warnings] = [createStore(), { dir: tempFolder() }, []];
    await store.write(cell, { ...NOTES, name: "new", version: 2 }, { text: "new" });
    await store.write(cell, { ...NOTES, name: "old" }, { text: "old" });

    expect(await store.readAll(cell, NOTES, (warning) => warnings.push(warning))).toEqual([{ text: "old" }]);
    expect(warnings).toMatchObject([{ message: expect.stringContaining("new.json has version 2") }]);
  });
});

it("passes over a file manager's copy, and a draft that a crash left", async () => {
  const note = '{"version": 1, "text": "a"}';
  const dir = tempFolder({ "notes/a.json": note, "notes/a copy.json": note, "notes/a.json.tmp": "{" });
  expect(await createJsonStore().readAll({ dir }, NOTES)).toEqual([{ text: "a" }]);
});
