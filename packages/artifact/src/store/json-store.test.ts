import { join } from "node:path";
import { fingerprintFolder, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import * as z from "zod";
import { createJsonStore } from "./json-store.js";

const artifact = { name: "a", version: 1, schema: z.object({ text: z.string() }) };
const store = createJsonStore();
const cellWith = (content) => ({ name: "c", dir: tempFolder({ "artifacts/a.json": content }) });

it("leaves a file alone when the value is the same", async () => {
  const cell = cellWith('{"version": 1, "text": "x"}');
  await store.write(cell, artifact, { text: "y" });
  const before = fingerprintFolder(cell.dir);
  await store.write(cell, artifact, { text: "y" });
  expect(fingerprintFolder(cell.dir)).toEqual(before);
  expect(Object.keys(before)).toEqual(["artifacts/a.json"]);
});

it("assumes a version only where the artifact allows it", async () => {
  const cell = cellWith(Buffer.from('\ufeff{"text": "é"}\r\n', "utf16le"));
  expect(await store.read(cell, { ...artifact, assumeVersion: 1 })).toEqual({ text: "é" });
  await expect(store.read(cell, artifact)).rejects.toThrow(/no version/);
});

it.each(["", "[]", '{"version": 1, "te', Buffer.from('{"version": 1, "text": "é"}', "latin1")])(
  "names a file that holds %j",
  async (content) => {
    const cell = cellWith(content);
    await expect(store.read(cell, artifact)).rejects.toThrow(
      `${join(cell.dir, "artifacts/a.json")} is damaged`,
    );
  },
);
