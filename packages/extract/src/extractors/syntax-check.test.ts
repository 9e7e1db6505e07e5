import { expect, it } from "vitest";
import { testExtractor } from "../testing.js";
import { syntaxCheckExtractor } from "./syntax-check.js";

const warningsFor = async (path, text) =>
  (await testExtractor(syntaxCheckExtractor, { [path]: text })).warnings;

it.each([
  ["Makefile", "A = 1\ntest:\n    pytest\n", 3],
  ["justfile", "lint:\n  ruff check\n\ntest\n  pytest\n", 4],
  ["CMakeLists.txt", "project(a)\nadd_executable(a main.c\nenable_testing()\n", 2],
  ["app/build.gradle.kts", 'plugins {\n  id("java"\n}\n', 2],
  ["go.work", "go 1.22\nuse (\n  ./a\n", 2],
  ["noxfile.py", 'def tests(session):\n    session.run("pytest"))\n', 2],
  ["Gemfile", 'gem "rake"\ngem "rspec", group: [:test\n', 2],
])("names the line of a mistake in %s", async (path, text, line) => {
  expect(await warningsFor(path, text)).toEqual([expect.stringContaining(`${path}:${line} is malformed`)]);
});

it.each([
  [
    "Makefile",
    "all: a \\\n  b\ntest:\n  ifdef X\n\tpytest\n  endif\ndefine HELP\nusage:\n  make test\nendef\n",
  ],
  ["justfile", 'set shell := ["bash"]\nship host="a:b": \\\n  test\n  echo {{host}}\n'],
  ["CMakeLists.txt", '# 1)\nmessage("(\n" [=[ ) ]=] \\))\n'],
  ["build.gradle", "// :)\ndef a = '('\ndef b = name =~ /\\(/\n"],
  ["Rakefile", "puts <<~TEXT\n  1) first\nTEXT\n"],
])("accepts what is valid in %s", async (path, text) => {
  expect(await warningsFor(path, text)).toEqual([]);
});
