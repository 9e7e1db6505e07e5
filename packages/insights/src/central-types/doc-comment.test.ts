import { expect, it } from "vitest";
import { readSummary } from "./doc-comment.js";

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
  ["Swift", "/// A list of `Item`s.\n@frozen\npublic struct Cart {}"],
  ["Dart", "/// A list of [`Item`]s.\nclass Cart {}"],
  ["Scala", "/** A list of [[Item]]s. */\nfinal case class Cart()"],
  ["Elixir", 'defmodule Cart do\n  use Schema\n  @moduledoc """\n  A list of `Item`s.\n  """\nend'],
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

function summaryIn(source, language) {
  const lines = source.split("\n");
  const start_line = lines.findIndex((line) => line.includes("Cart")) + 1;
  return readSummary(
    { name: "Cart", kind: "class", start_line, end_line: lines.length, depth: 0 },
    lines,
    language,
  )?.summary;
}
