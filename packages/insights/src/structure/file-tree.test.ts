import { expect, it } from "vitest";
import { describeDirectories, describeLanguages } from "./file-tree.js";

it("describes the tree by its languages and top folders", () => {
  const files = [
    { path: "src/app/a.py", language: "Python", role: "source", lines: 2 },
    { path: "src/app/b.py", language: "Python", role: "source", lines: 1 },
    { path: "web/c.ts", language: "TypeScript", role: "source", lines: 1 },
    { path: "web/fixtures/d", language: "Other", role: "test", lines: 1 },
  ];
  const facts = [...describeLanguages(files), ...describeDirectories(files)];
  expect(facts.map(({ content }) => content)).toEqual([
    "Written in Python (2 source files), TypeScript (1 source file)",
    "`src/app/`: 2 source files (Python)",
    "`web/`: 1 source file (TypeScript), 1 test file",
  ]);
});
