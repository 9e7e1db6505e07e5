import { expect, it } from "vitest";
import { describeModules } from "../structure/module-graph.js";
import { createPurposeFinder } from "./find-purposes.js";

const PURPOSE = "Reads and writes carts.";

function createRepo(texts) {
  const files = Object.keys(texts).map((path) => ({
    path,
    role: path.endsWith(".md") ? "docs" : "source",
    language: "Go",
    lines: 9,
  }));
  return { files, readText: async (path) => texts[path] };
}

async function findPurpose(texts, folder = "io") {
  const repo = createRepo(texts);
  const sources = repo.files.filter(({ path, role }) => role === "source" && path.startsWith(`${folder}/`));
  return (await createPurposeFinder(repo))(folder, sources);
}

it.each([
  [
    "io/package-info.java",
    "/* Licence */\n/**\n * Reads and writes\n * carts.\n *\n * @since 1\n */\npackage io;",
    3,
  ],
  ["io/src/main/java/acme/package-info.java", `/** ${PURPOSE} */\n@Nullable\npackage acme;`, 1],
  ["io/src/lib.rs", "#![no_std]\n//! # IO\n//!\n//! Reads and writes\n//! [carts].\n//!\n//! More.\n", 4],
  ["io.rs", `/*!\n${PURPOSE}\n*/`, 2],
  ["io/__init__.py", `# Copyright\n\n"""\nshop.io\n~~~~~~~\n\n${PURPOSE}\n"""`, 7],
  ["io/only.py", `'''${PURPOSE}'''`, 1],
  ["io/index.ts", `// Copyright 2020\n\n/**\n * @module\n * ${PURPOSE}\n */\nexport const a = 1;`, 5],
  ["io/index.js", `/** @fileoverview ${PURPOSE} */\nconst a = 1;`, 1],
  ["io/package.scala", `package shop\n\n/** ${PURPOSE} */\npackage object io`, 3],
  ["io/lib/io.dart", `// Copyright\n\n/// ${PURPOSE}\nlibrary;`, 3],
  [
    "io.ex",
    `defmodule Shop.Row do\n  @moduledoc "One row of it."\nend\ndefmodule Shop.IO do\n  @moduledoc """\n  ${PURPOSE}\n  """`,
    6,
  ],
  ["io.rb", `module Shop\n  # ${PURPOSE}\n  module IO`, 2],
  ["io/Docs.docc/io.md", `# \`\`io\`\`\n\n${PURPOSE}\n\n## Topics`, 3],
  ["io/README.md", `# IO\n\n\`\`\`cs\nusing A;\n\nvar cart = new Cart();\n\`\`\`\n\n${PURPOSE}\n`, 9],
])("describes a folder by %s", async (path, text, start_line) => {
  expect(await findPurpose({ [path]: text })).toMatchObject({
    description: PURPOSE,
    evidence: { path, start_line },
  });
});

it("prefers a folder's README to the header of its one script", async () => {
  const found = await findPurpose({ "io/README.md": PURPOSE, "io/probe.py": '"""Probes the server."""' });
  expect(found.description).toBe(PURPOSE);
});

it("finds a Go package's comment in any of its files", async () => {
  const found = await findPurpose({
    "io/a.go": "// Copyright 2020 Acme.\npackage io",
    "io/b.go": "//go:build linux\n\n// Package io reads carts.\npackage io",
  });
  expect(found).toMatchObject({
    description: "Package io reads carts.",
    evidence: { path: "io/b.go", start_line: 3 },
  });
});

it.each([
  ["io/index.ts", "/** Adds two numbers. */\nexport function add() {}"],
  ["io/index.ts", "/**\n * Copyright 2020 Acme. All rights reserved.\n */\n\nexport {};"],
  ["io/__init__.py", '"""The io package."""'],
  ["io/__init__.py", 'def add():\n    """Adds two numbers."""'],
  ["io/lib/io.dart", "/// Adds two numbers.\n@override\nint add();"],
  ["io.ex", 'defmodule Shop.IO do\n  @moduledoc false\n  @doc "Adds two numbers."'],
  ["README.md", "## Scripts\n\n- `io`: runs the whole suite"],
  ["README.md", "## Layout\n\n| Folder | Check with |\n|---|---|\n| `io/` | the whole suite |"],
])("invents nothing from %s holding %j", async (path, text) => {
  expect(await findPurpose({ "io/a.c": "", [path]: text })).toBeUndefined();
});

it.each([
  `## Layout\n\n- \`src/io/\`: ${PURPOSE}`,
  `## Packages\n\n| Name | Owner | Description |\n|---|---|---|\n| [io](./src/io) | Ann Lee | ${PURPOSE} |`,
  `## Project structure\n\n\`\`\`\nshop/\n├── docs/\n└── src/\n    └── io/   # ${PURPOSE}\n\`\`\``,
])("falls back on the project's map of its folders: %j", async (page) => {
  const start_line = page.split("\n").findIndex((line) => line.includes(PURPOSE)) + 1;
  expect(await findPurpose({ "README.md": page, "src/io/a.c": "" }, "src/io")).toMatchObject({
    description: PURPOSE,
    evidence: { path: "README.md", start_line },
  });
});

it("passes over a manifest's placeholder, and describes inner folders that say more than their names", async () => {
  const repo = createRepo({
    "io/README.md": PURPOSE,
    "io/cache/index.ts": "/** @module\n * Cache for Shop. */",
    "io/disk/index.ts": "/** @module\n * Keeps carts between runs. */",
  });
  const data = { name: "io", path: "io", description: "A new Flutter project." };
  const drafts = await describeModules({
    ...repo,
    facts: [{ kind: "package", data, evidence: [{ path: "io/pubspec.yaml" }] }],
    graph: { importsOf: () => [], importersOf: () => [] },
  });
  expect(drafts.map(({ content }) => content)).toEqual([
    `io is a Go module in io: ${PURPOSE}`,
    "`io/disk/`: Keeps carts between runs.",
  ]);
  expect(drafts[0].source).toBe("io/README.md");
});
