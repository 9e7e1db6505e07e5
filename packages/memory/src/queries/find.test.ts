import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory } from "../index.js";

const FILES = {
  "src/print.js": "export function printLine(text) {}\n",
  "src/invoices/parser.js": "export function parseInvoiceLine() {}\n// Retried on failure.\n",
  "src/notes.js": "// See line_parsing, and the 支付失败 message.\nconst größe = 1;\n",
};

it("gives only reasons that can be checked against the file", async () => {
  const { root, write } = createTestRepo();
  write(FILES);
  const memory = await openMemory({ repo: root, home: tempFolder() });
  const reasonsFor = async (task) =>
    Object.fromEntries((await memory.find(task)).files.map(({ path, reasons }) => [path, reasons]));

  expect(await reasonsFor("parseInvoiceLine")).toEqual({
    "src/invoices/parser.js": ["path has invoices", "defines parseInvoiceLine"],
    "src/print.js": ["defines printLine"],
    "src/notes.js": ["text has line_parsing"],
  });
  expect(await reasonsFor("retries")).toEqual({ "src/invoices/parser.js": ["text has Retried"] });
  expect(await reasonsFor("支付 Groesse")).toEqual({
    "src/notes.js": [expect.stringMatching(/größe/), "text has 支付"],
  });
});

it("says every time that a file which it finds by name is binary", async () => {
  const memory = await openMemory({ repo: createTestRepo({ "nb.ts": "a\0b" }).root, home: tempFolder() });
  await memory.inspect();
  expect((await memory.find("nb.ts")).files[0].reasons).toContain("not read: it is binary");
});
