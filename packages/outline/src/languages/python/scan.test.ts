import { expect, it } from "vitest";
import { scanPython } from "./scan.js";

const outline = (...lines) =>
  scanPython(lines.join("\n")).definitions.map(
    ({ kind, name, start_line, end_line, depth }) => `${depth} ${kind} ${name} ${start_line}-${end_line}`,
  );
const imports = (...lines) =>
  scanPython(lines.join("\n")).imports.map(({ line, specifier, names = [] }) =>
    [line, specifier, ...names].join(" "),
  );

it("ends a definition where its indent does, whatever strings, brackets and comments hold", () => {
  expect(
    outline(
      "@register(",
      "  'a')",
      "class Größe:",
      '    """A',
      'def quoted(): \\""" (',
      '    """',
      "# Commented out (",
      "    async def load(self, a=[",
      "1]):",
      "        return '#(' + \\",
      "x",
      "",
      "LIMIT: int = (",
      "  3)",
      "try: pass",
      "finally: pass",
    ),
  ).toEqual(["0 class Größe 1-11", "1 method load 8-11", "0 variable LIMIT 13-14"]);
});

it("loses only the spoiled part after a bracket or a string that is never closed", () => {
  expect(outline("def a():", "    f(1,", "def b():", '    """x', "def c(): pass")).toEqual([
    "0 function a 1-2",
    "0 function b 3-4",
    "0 function c 5-5",
  ]);
});

it("reads imports wherever a statement can start, and nowhere else", () => {
  expect(
    imports(
      "import a.b as c, d  # import e",
      "from . import (f as g,  # h, i",
      "    j,)",
      "try: import k; from ..l import *",
      "x = 'a; import m'",
      "important = reimport(n)",
    ),
  ).toEqual(["1 a.b", "1 d", "2 . f j", "4 k", "4 ..l"]);
});
