import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { findSlowSample } from "./regexps/find-slow-sample.mjs";
import { ROOT } from "./set-up.mjs";

it.each([
  ["a loop in a loop", /^(?:\w+ ?)*$/],
  ["two loops that take the same text", /^key\s*=?\s*value/],
  ["a search that starts again at each letter", /\w+\./],
  ["a search that starts again at each opening mark", /<!--.*?-->/s],
  ["a search that reads to the end before each short match", /\/\*.*?\*\/|\S/g],
  ["a lookbehind that reads back to the start", /(?<=^\w*)\w/g],
  ["a bound too high to help", /<!--.{0,20000}?-->/],
])("finds the growth of %s", (_, expression) => {
  expect(findSlowSample(expression)).toBeDefined();
});

it.each([/^\w+(?: \w+)*$/, /\b\w+\./, /(?<!\/)\/+$/, /<!--.*?(?:-->|$)/gs, /<.{0,80}>/, /[^\n]*\n|[^\n]+/g])(
  "passes %s",
  (expression) => {
    expect(findSlowSample(expression)).toBeUndefined();
  },
);

it("fails on slow expressions however they are built, unless their input is said to be bounded", () => {
  const folder = fs.realpathSync(tempFolder());
  const lines = [
    "export const LITERAL = /a+$/;",
    'const atEnd = (...parts: string[]) => new RegExp(parts.join("") + "$");',
    'export const TABLE = [atEnd("b"),',
    '  atEnd("c", "+")];',
    'const LOOP = "d+";',
    "export const findKey = (key: string) => new RegExp(`${LOOP}=${key}`);",
    "// bounded input: a word has at most 80 letters.",
    "export const EXEMPT = /e+$/;",
  ];
  fs.writeFileSync(join(folder, "example.ts"), lines.join("\n"));

  const { status, stdout } = spawnSync(process.execPath, [join(ROOT, "scripts/check-regexps.mjs"), "."], {
    cwd: folder,
    encoding: "utf8",
  });

  expect(stdout.split("\n").filter((line) => line.startsWith("example.ts"))).toEqual([
    "example.ts:1: /a+$/",
    "example.ts:6: /d+=x/",
    "example.ts:4: /c+$/",
  ]);
  expect(status).toBe(1);
});
