import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { auditRules } from "../index.js";

const audit = (files) =>
  auditRules({ root: tempFolder({ "web/src/a.ts": "", ...files }) }).problems.map(
    ({ problem, fix }) => `${problem} ${fix}`,
  );
const headed = (header) => `---\n${header}\n---\nRule`;

it.each([
  [".cursor/rules/r.mdc", headed("globs: src/*.ts"), /No file matches.*Write "\*\*\/src\/\*.ts"/],
  [".cursor/rules/r.md", headed("alwaysApply: true"), /Cursor reads only files that end in .mdc/],
  [".cursor/rules/r.mdc", headed("paths: '*.ts'\nalwaysApply: false"), /Cursor ignores the key paths.*globs/],
  [".claude/rules/r.md", headed('globs: "*.ts"'), /Claude Code ignores the key globs.*paths/],
  [".claude/rules/r.md", headed("paths: **/*.ts"), /isn't valid YAML/],
  [".clinerules/r.md", headed('paths: "web/**"'), /unless it is a list/],
  [".agents/rules/r.md", headed('globs: "*.ts"'), /globs are ignored.*alwaysApply: false/],
  [".agents/rules/r.md", headed("alwaysApply: false"), /no file can make it apply/],
  [".windsurf/rules/r.md", headed("trigger: always"), /doesn't know trigger: always.*always_on/],
  [".windsurf/rules/r.md", "word ".repeat(3000), /Windsurf reads only the first 12000/],
  [".kiro/steering/r.md", "---\ninclusion: manual\nRule", /never closed/],
  ["web/CLAUDE.md", "See @docs/gone.md and @acme/widgets", /import of docs\/gone.md is broken/],
  ["AGENTS.md", "word ".repeat(7000), /Codex reads only the first 32768/],
])("finds the fault in %s: %#", (path, content, expected) => {
  expect(audit({ [path]: content })).toEqual([expect.stringMatching(expected)]);
});

it("has nothing to say of rules that work, or that are meant to be asked for", () => {
  const files = {
    "web/.cursor/rules/a.mdc": headed("description:\nglobs: src/*.ts\nalwaysApply: false"),
    ".cursor/rules/b.mdc": headed("description: Releases\nalwaysApply: false"),
    ".claude/rules/c.md": headed('paths:\n  - "**/*.{ts,tsx}"'),
    "CLAUDE.md": "@AGENTS.md",
    "AGENTS.md": "Mail me@example.md, and document each @param.",
  };
  expect(audit(files)).toEqual([]);
});
