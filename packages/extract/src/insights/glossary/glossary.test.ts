import { expect, it } from "vitest";
import { summaryOf } from "./doc-comment.js";
import { entriesIn } from "./entries.js";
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
])("reads the page %j", (page) => {
  expect(entriesIn(page).map(({ term, definition }) => [term, definition])).toEqual([
    ["Cart", "What a user will buy."],
    ["SKU", "A product's code."],
  ]);
});

it.each([
  ["TypeScript", "/** A list of `Item`s. More. */\n@sealed\nclass Cart {}"],
  ["JavaScript", "/**\n * A list of\n * {@link Item}s.\n * @param x\n */\nclass Cart {}"],
  ["Python", 'class Cart(\n    Base,\n):  # noqa\n    """A list of :class:`~shop.Item`s.\n\n    More."""'],
  ["Go", "// A list of `Item`s.\n//\n//go:generate moq\ntype Cart struct {}"],
  ["Rust", "/// A list of [`Item`]s.\n#[derive(Debug)]\nstruct Cart;"],
  ["Java", "/**\n * A list of {@code Item}s.\n * <p>More.\n */\n// Not final.\nclass Cart {}"],
  ["Kotlin", "/** A list of `Item`s. */\nclass Cart"],
  ["C", "/* A list of `Item`s. */\nstruct Cart {};"],
  ["C++", "//! \\brief A list of `Item`s.\ntemplate <class T>\nclass Cart {};"],
  ["C#", '/// <summary>\n/// A list of <see cref="Item"/>s.\n/// </summary>\n[Serializable]\nclass Cart {}'],
  ["Ruby", "# A list of `Item`s.\n#\n# @example\nclass Cart"],
  ["PHP", "/**\n * A list of `Item`s.\n *\n * @author Someone\n */\n#[Entity]\nclass Cart {}"],
])("reads a doc comment in %s", (language, source) => {
  expect(summaryIn(source, language)).toBe("A list of `Item`s.");
});

it.each([
  ["Java", "/* Copyright 2020 */\nclass Cart {}"],
  ["TypeScript", "// A remark.\nclass Cart {}"],
  ["TypeScript", "/** A list.\n * @deprecated */\nclass Cart {}"],
  ["C", "/* mingw lacks this */\nstruct Cart {};"],
  ["Python", 'class Cart:\n    def add(self):\n        """Adds an item."""'],
])("takes no remark for a description, in %s", (language, source) => {
  expect(summaryIn(source, language)).toBeUndefined();
});

it("keeps a term and its abbreviation apart", () => {
  expect(entriesIn("# Terms\n\n## Stock unit (SKU)\n\nA product's code.")).toEqual([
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

function summaryIn(source, language) {
  const lines = source.split("\n");
  const start_line = lines.findIndex((line) => line.includes("Cart")) + 1;
  return summaryOf(
    { name: "Cart", kind: "class", start_line, end_line: lines.length, depth: 0 },
    lines,
    language,
  )?.summary;
}
