import { expect, it } from "vitest";
import { parseQuery } from "./parse-query.js";

it.each([
  [
    'File "C:\\app\\a.py", line 1, in f\nFile "C:\\app\\b.py", line 2, in g',
    ["C:/app/b.py:2", "C:/app/a.py:1"],
  ],
  ["at f (/srv/a.js:1:5)\nat /srv/b.js:2:7", ["/srv/a.js:1", "/srv/b.js:2"]],
  ["at com.acme.Cart$Line.add(Cart.java:12)", ["com/acme/Cart.java:12"]],
  ["\t/build/cmd/run.go:47 +0x1b3", ["/build/cmd/run.go:47"]],
  ["at Shop.Cart.Add() in /src/Cart.cs:line 9", ["/src/Cart.cs:9"]],
])("reads the frames of %j, innermost first", (trace, frames) => {
  expect(parseQuery(`It fails\n${trace}`).frames.map(({ path, line }) => `${path}:${line}`)).toEqual(frames);
});

it("leaves out a form's headings, comments, links and versions, but not what follows them", () => {
  const report = [
    "Crash",
    "<!-- Please search first -->",
    "### Expected behavior",
    "see https://example.invalid/x",
    "### Versions",
    "numpy 1.2",
    "linux",
    "### Cause",
    "socket",
  ];
  expect([...parseQuery(report.join("\r\n")).text.keys()]).toEqual(["crash", "see", "caus", "socket"]);
});

it.each([
  ["tests for the parser", "test"],
  ["the test client drops cookies", "source"],
  ["update the readme", "docs"],
  ["GET /docs/index ignores --skip-tests", "source"],
  ["run clippy in CI", "config"],
  [`The docs say otherwise\n${"It should stop. ".repeat(20)}`, "source"],
])("takes %j to ask for %s", (text, role) => {
  expect(parseQuery(text).role).toBe(role);
});

it("tells a program's output from a report that starts with it", () => {
  const output = "TypeError: x is null\n at a.js:1:1";
  expect(parseQuery(output).isOutput).toBe(true);
  expect(parseQuery(`${output}\nI think it comes from the cache.`).isOutput).toBe(false);
});
