import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { tempFolder, writeFiles } from "@gromit/testing";
import { describe, expect, it } from "vitest";
import CASES from "./cases.json" with { type: "json" };
import { DEFAULT_RULE_SOURCES, RuleDiscoverer } from "./index.js";

function setUp(files, { links = {}, ...options } = {}) {
  const root = tempFolder(files);
  for (const [link, target] of Object.entries(links)) {
    mkdirSync(dirname(join(root, link)), { recursive: true });
    symlinkSync(target, join(root, link));
  }
  const warnings = [];
  return {
    root,
    warnings,
    discoverer: new RuleDiscoverer({ root, warn: ({ message }) => warnings.push(message), ...options }),
  };
}
const pathsFor = (files, path, options) =>
  setUp(files, options)
    .discoverer.discover(path)
    .map((rule) => rule.path);
const textFor = (files, path = "a.ts") =>
  setUp(files)
    .discoverer.discover(path)
    .map((rule) => rule.content)
    .join("\n");

const SAVED_AS = {
  "UTF-8": (text) => text,
  "UTF-8 with a BOM and CRLF": (text) => `\ufeff${text.replace(/\r?\n/g, "\r\n")}`,
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
};

describe.each(Object.entries(SAVED_AS))("saved as %s", (_, save) => {
  it.each(CASES)("$name", ({ files, symlinks, target, apply, contains = [], omits = [] }) => {
    const saved = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, save(text)]));
    const rules = setUp(saved, { links: symlinks }).discoverer.discover(target);
    const text = rules.map(({ content }) => content).join("\n");
    expect(rules.map(({ path }) => path).sort()).toEqual(apply.toSorted());
    for (const marker of contains) expect(text.split(marker), marker).toHaveLength(2);
    for (const marker of omits) expect(text).not.toContain(marker);
  });
});

it("orders the project's rules before the user's, then by distance, priority and path", () => {
  const HOME = tempFolder({
    ".claude/rules/c.md": "c",
    ".omo/rules/o.md": "o",
    ".config/gromit/rules/g.md": "g",
    ".omo/rules/same.md": "root",
  });
  const files = {
    "CLAUDE.md": "root",
    ".agents/rules/b.md": "b",
    ".agents/rules/a/z.md": "z",
    "src/GEMINI.md": "near",
  };
  expect(setUp(files, { env: { HOME } }).discoverer.discover("src/new.ts")).toMatchObject([
    { path: "src/GEMINI.md", distance: 0 },
    { path: ".agents/rules/a/z.md", distance: 1, priority: 1, source: ".agents/rules" },
    { path: ".agents/rules/b.md" },
    { path: "CLAUDE.md", priority: 12, local: true },
    { path: "~/.config/gromit/rules/g.md", local: false },
    { path: "~/.omo/rules/o.md" },
    { path: "~/.claude/rules/c.md" },
  ]);
  expect(pathsFor(files, "src/new.ts", { env: { HOME }, globalRules: false })).toHaveLength(4);
});

it.each([
  [".agents/rules/r.md", "paths: [web/**]", "web/a.ts", "api/a.ts"],
  [".omo/rules/r.md", "trigger: glob\nglobs: *.py", "deep/a.py", "a.ts"],
  [".agents/rules/r.md", "applyTo: '**.cs'", "a/b.cs", "a/b.css"],
  [
    ".cursor/rules/r.mdc",
    "description: Note: this\nglobs: src/*.{ts, tsx}, docs/** # ours",
    "src/a.tsx",
    "a.tsx",
  ],
  [".cursor/rules/r.mdc", "globs:\nalwaysApply: false\n---\n---\nglobs: *.go", "a.go", "a.ts"],
  [".cursor/rules/r.mdc", "Globs: “*.go”\nalwaysApply: False", "a.go", "a.ts"],
  [".kiro/steering/r.md", 'inclusion: fileMatch\nfileMatchPattern: "*.ts|*.go"', "a.go", "a.py"],
  [".continue/rules/r.md", 'globs: ["src/**", "!**/*.test.ts"]', "src/a.ts", "src/a.test.ts"],
  [
    ".claude/rules/r.md",
    "description: >\n  Long\n  paths: x\npaths:\n- 'app/(shop)/[id]/+page.ts'",
    "app/(shop)/[id]/+page.ts",
    "x",
  ],
  ["pkg/.claude/rules/r.md", "paths: src/*.ts", "pkg/src/a.ts", "pkg/lib/a.ts"],
  ["pkg/.claude/rules/r.md", "paths: pkg/src/", "pkg/src/deep/a.ts", "pkg/a.ts"],
  [".Claude/Rules/R.MD", "paths: ./a.ts", "a.ts", "src/a.ts"],
])("reads %s with the header %j", (path, header, hit, miss) => {
  const files = { [path]: `---\n${header}\n---\nRule` };
  expect([pathsFor(files, hit), pathsFor(files, miss)]).toEqual([[path], []]);
});

it("says why each other rule was skipped", () => {
  const { discoverer } = setUp({
    ".cursor/rules/ask.mdc": "---\ndescription: For releases\n---\nA",
    ".cursor/rules/py.mdc": "---\nglobs: *.py\n---\nB",
    ".github/instructions/r.md": "---\napplyTo: '**'\nexcludeAgent: [cloud-agent]\n---\nC",
    "AGENTS.md": "D",
    "AGENTS.override.md": "E",
    "CLAUDE.md": "AGENTS.override.md",
  });
  expect(discoverer.explain("a.ts").skipped.map(({ reason }) => reason)).toEqual([
    "it is for an agent to ask for: For releases",
    "it is for *.py",
    "it excludes cloud-agent",
    "AGENTS.override.md takes its place",
    "it only repeats AGENTS.override.md",
  ]);
});

it("imports each file once, through cycles, and nothing in code or comments", () => {
  const text = textFor({
    "CLAUDE.md": "See @a.md, (@my\\ notes.md) and `@code.md`.\n```\n@code.md\n```\n<!-- @code.md -->",
    "GEMINI.md": "Also @./a.md",
    "a.md": "TEXT_A @CLAUDE.md @a.md",
    "my notes.md": "TEXT_B",
    "code.md": "TEXT_C",
  });
  expect(text.match(/TEXT_\w|See/g)).toEqual(["See", "TEXT_A", "TEXT_B"]);
});

it("reads nothing outside the root, nor a file of secrets, and says so", () => {
  const outer = tempFolder({
    "rules/r.md": "OUTSIDE",
    "repo/HAWK.md": "@../rules/r.md @.env @.git/config",
    "repo/.env": "K=HIDDEN",
    "repo/.git/config": "HIDDEN",
  });
  const root = join(outer, "repo");
  for (const [link, target] of Object.entries({
    "AGENTS.md": "../rules/r.md",
    ".clinerules": "../rules",
    "CONTEXT.md": ".env",
  }))
    symlinkSync(target, join(root, link));
  const warnings = [];
  const discoverer = new RuleDiscoverer({ root, warn: ({ message }) => warnings.push(message) });

  expect(JSON.stringify(discoverer.discover("a.ts"))).not.toMatch(/OUTSIDE|HIDDEN/);
  expect(warnings).toHaveLength(6);
  expect(discoverer.discover("../rules/a.ts")).toEqual([]);
  expect(discoverer.discover(`${root}-sibling/a.ts`)).toEqual([]);
});

it("follows links inside the project, and gets past loops, broken links and pipes", () => {
  const links = { ".claude/rules/shared": "../../docs", ".claude/rules/loop": ".", "HAWK.md": "nowhere" };
  const { root, discoverer, warnings } = setUp({ "docs/r.md": "Rule" }, { links });
  execFileSync("mkfifo", [join(root, "AGENTS.md")]);
  expect(discoverer.discover("a.ts")).toMatchObject([{ path: ".claude/rules/shared/r.md", content: "Rule" }]);
  expect(warnings).toEqual([expect.stringMatching(/^AGENTS.md/), expect.stringMatching(/^HAWK.md/)]);
});

it("refuses a pathological glob by name, and goes on with the others", () => {
  const glob = `${"*a".repeat(20)}b`;
  const { discoverer, warnings } = setUp({ ".cursor/rules/r.mdc": `---\nglobs: ${glob}, *.ts\n---\nRule` });
  expect(discoverer.explain("a".repeat(60)).skipped).toEqual([
    { path: ".cursor/rules/r.mdc", reason: expect.stringContaining(glob) },
  ]);
  expect(warnings[0]).toContain(glob);
  expect(discoverer.discover("a.ts")).toHaveLength(1);
});

it("takes a dialect as a row of data", () => {
  const dialect = { name: "Ours", globsKey: "for", otherwise: "glob" };
  const sources = [...DEFAULT_RULE_SOURCES, { name: "team/rules", priority: 0, isDir: true, dialect }];
  const files = {
    "AGENTS.md": "A",
    "team/rules/go.md": "---\nfor: *.go\n---\nB",
    "team/rules/py.md": "---\nfor: *.py\n---\nC",
  };
  expect(pathsFor(files, "a.go", { sources })).toEqual(["team/rules/go.md", "AGENTS.md"]);
});

it("gives an unseen rule once, and again when what it imports is edited", () => {
  const { root, discoverer } = setUp({ "CLAUDE.md": "See @a.md", "a.md": "one" });
  const counts = [discoverer.discoverUnseen("a.ts").length, discoverer.discoverUnseen("b.ts").length];
  writeFiles(root, { "a.md": "two" });
  expect([...counts, discoverer.discoverUnseen("a.ts").length, discoverer.discover("a.ts").length]).toEqual([
    1, 0, 1, 1,
  ]);
});

it("reads each rule file once for many files, and gives each file the rules that it gets alone", () => {
  let reads = 0;
  const redact = (text) => {
    reads++;
    return text;
  };
  const files = {
    "AGENTS.md": "Root. See @more.md",
    "more.md": "More.",
    "a/AGENTS.md": "For a.",
    ".claude/rules/python.md": '---\npaths: ["**/*.py"]\n---\nPython.',
  };
  const { discoverer } = setUp(files, { redact, globalRules: false });
  const kinds = ["a/x.ts", "a/x.py", "b/x.ts", "x.py"];
  const countReads = (paths) => {
    reads = 0;
    discoverer.explainAll(paths);
    return reads;
  };
  const many = Array.from({ length: 100 }, (_, n) => kinds[n % kinds.length].replace("x", `x${n}`));

  expect(countReads(many)).toBe(countReads(kinds));
  expect(discoverer.explainAll(kinds)).toEqual(kinds.map((path) => discoverer.explain(path)));
});
