import { expect, it } from "vitest";
import { createOutliner } from "./outliner.js";

async function outline(path, lines) {
  const { definitions, imports } = await createOutliner().outline(path, lines.join("\n"));
  return {
    definitions: definitions.map(
      (d) => `${"  ".repeat(d.depth)}${d.kind} ${d.name} ${d.start_line}-${d.end_line}`,
    ),
    imports: imports.map(({ specifier, names = [] }) => [specifier, ...names].join(" ")),
  };
}

it("outlines TypeScript", async () => {
  expect(
    await outline("a.ts", [
      'import type { A } from "./a.js"; // 日本語 😀',
      'export * from "./b.js";',
      'export type * from "./c.js";',
      "export const LIMIT = 3;",
      "export const retry = async () => {",
      '  const local = await import("./lazy.js");',
      "  function inner() {}",
      "};",
      "@sealed",
      "export abstract class Queue<T> {",
      "  push(item: T) {}",
      "  onEmpty = () => {};",
      "}",
      "interface Options {}",
      "type Id = string;",
      "enum Color { Red }",
    ]),
  ).toEqual({
    definitions: [
      "variable LIMIT 4-4",
      "function retry 5-8",
      "  function inner 7-7",
      "class Queue 9-13",
      "  method push 11-11",
      "  method onEmpty 12-12",
      "interface Options 14-14",
      "type Id 15-15",
      "enum Color 16-16",
    ],
    imports: ["./a.js", "./b.js", "./c.js", "./lazy.js"],
  });
});

it("outlines TSX and CommonJS", async () => {
  const tsx = await outline("a.tsx", ["export default function App() {", "  return <p>it's</p>;", "}"]);
  expect(tsx.definitions).toEqual(["function App 1-3"]);

  expect(await outline("a.cjs", ['require("fs"); other("x");', "app.use = function () {};"])).toEqual({
    definitions: ["function use 2-2"],
    imports: ["fs"],
  });
});

it("takes a name that `require` gives for an import, unless it is called, exported or read from JSON", async () => {
  const lines = [
    'const fs = require("fs");',
    'var Router = require("./router").Router, debug = require("debug")("app");',
    'const rules = load("rules");',
    'export const logger = require("pino");',
    'const version = require("./package.json").version;',
  ];
  expect((await outline("a.js", lines)).definitions).toEqual([
    "variable debug 2-2",
    "variable rules 3-3",
    "variable logger 4-4",
    "variable version 5-5",
  ]);
});

it("outlines Python", async () => {
  expect(
    await outline("a.py", [
      "import os.path as p, sys",
      "from ..core import (a as b, c)",
      "LIMIT: int = 3",
      "class App:",
      "    @property",
      "    async def name(self):",
      '        local = "def fake(): pass"',
      "",
      "def main(): pass",
    ]),
  ).toEqual({
    definitions: ["variable LIMIT 3-3", "class App 4-7", "  method name 5-7", "function main 9-9"],
    imports: ["os.path", "sys", "..core a c"],
  });
});

it("outlines Go", async () => {
  expect(
    await outline("a.go", [
      "package a",
      'import ( "fmt"; x "example.com/m/x" )',
      "const Limit = 3",
      "type Client struct{}",
      "type Doer interface{ Do() }",
      "func (c *Client) Do() {",
      "  var local = 1",
      "}",
      "func New() {}",
    ]),
  ).toEqual({
    definitions: [
      "constant Limit 3-3",
      "struct Client 4-4",
      "interface Doer 5-5",
      "  method Do 5-5",
      "method Do 6-8",
      "function New 9-9",
    ],
    imports: ["fmt", "example.com/m/x"],
  });
});

it("keeps what precedes a syntax error, and has nothing for other files", async () => {
  expect((await outline("a.ts", ["function good() {}", "function bad( {{{"])).definitions).toContain(
    "function good 1-1",
  );
  expect(await outline("a.md", ["function x() {}"])).toEqual({ definitions: [], imports: [] });
});
