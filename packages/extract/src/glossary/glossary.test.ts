import { expect, it } from "vitest";
import { readEntries, readSectionEntries } from "./entries.js";
import { referencePagesExtractor } from "./reference-pages.js";

it.each([
  "# Glossary\n\nOur words.\n\n## A\n\n### Cart\n\nWhat a [user](u.md) will\nbuy. More.\n\n### SKU {#sku}\nA product's code.\n",
  "# Glossary\n\n- **Cart**: What a user will buy.\n- **SKU** — A product's code.\n",
  "**Cart**\nWhat a user will buy.\n\n**SKU:** A product's code.\n",
  "- Cart: What a user\n  will buy.\n- SKU - A product's code.\n",
  "Cart\n: What a user will buy.\n\nSKU\n: A product's code.\n",
  "| Word | Meaning |\n|---|---|\n| Cart | What a user will buy. |\n| `SKU` | A product's code. |\n",
  "Glossary\n========\n\n.. glossary::\n   :sorted:\n\n   Cart\n      What a :term:`user <customer>` will\n      buy.\n\n      More.\n\n   SKU\n      A product's code.\n",
  "Glossary\n========\n\nCart\n----\n\nWhat a user will buy.\n\nSKU\n---\nA product's code.\n",
  "GLOSSARY\n\nCart: What a user will buy.\nSKU - A product's code.\n",
  "Cart\n: What a {term}`user` will buy.\n\nSKU\n: A product's code.\n",
])("reads the page %j", (page) => {
  expect(readEntries(page).map(({ term, definition }) => [term, definition])).toEqual([
    ["Cart", "What a user will buy."],
    ["SKU", "A product's code."],
  ]);
});

it("reads a page in AsciiDoc", () => {
  const page = "= Glossary\n\n[glossary]\n[[cart]]Cart:: What a user will buy.\nSKU::\n  A product's code.\n";
  expect(readEntries(page, "glossary.adoc")).toEqual([
    { term: "Cart", definition: "What a user will buy.", line: 4 },
    { term: "SKU", definition: "A product's code.", line: 5 },
  ]);
});

it("reads only the section of another page that defines its concepts", () => {
  const concepts = "## Concepts\n\nA **Cart** holds what a user will buy.\n\n**SKU**. A product's code.";
  const page = `# Shop\n\n**Fast**: It is quick.\n\n${concepts}\n\n## Use\n\n**Run**: Type make.`;
  expect(readSectionEntries(page, "README.md")).toEqual([
    { term: "Cart", definition: "A Cart holds what a user will buy.", line: 7 },
    { term: "SKU", definition: "A product's code.", line: 9 },
  ]);
});

it("keeps a term and its abbreviation apart", () => {
  expect(readEntries("# Terms\n\n## Stock unit (SKU)\n\nA product's code.")).toEqual([
    { term: "Stock unit", definition: "A product's code.", line: 3 },
    { term: "SKU", definition: "Stock unit.", line: 3 },
  ]);
});

it("reads a type's own page in the manual", async () => {
  const page = ".. _loop:\n\n:c:type:`loop_t` --- Loop\n=====\n\nPolls for\nevents. More.\n";
  const repo = { files: [{ path: "docs/loop.rst" }], readText: async () => page };
  expect(await referencePagesExtractor.extract({ repo })).toMatchObject([
    { content: "loop_t: Polls for events.", evidence: [{ start_line: 3 }] },
  ]);
});
