import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { createRuleDiscoverer } from "./rule-discoverer.js";

const discover = (root, path, warn) => createRuleDiscoverer({ root, warn }).discover(path);
const pathsFor = async (files, path) => (await discover(tempFolder(files), path)).map((rule) => rule.path);

it("walks up to the root, nearest first, past folders with no rules", async () => {
  const root = tempFolder({
    "CLAUDE.md": "root claude",
    "AGENTS.md": "root agents",
    "pkg/api/CONTEXT.md": "api",
    "pkg/api/deep/AGENTS.md": "below",
    "pkg/api-docs/AGENTS.md": "beside",
  });
  expect(await discover(root, "pkg/api/new.ts")).toMatchObject([
    { path: "pkg/api/CONTEXT.md", distance: 0, priority: 13, content: "api" },
    { path: "AGENTS.md", distance: 2, priority: 10 },
    { path: "CLAUDE.md", distance: 2, priority: 12 },
  ]);
});

it("gives equal content once, however it was saved", async () => {
  const files = { "AGENTS.md": "one\ntwo\n", "src/agents.md": Buffer.from("\ufeffone\r\ntwo", "utf16le") };
  expect(await pathsFor(files, "src/a.ts")).toEqual(["src/agents.md"]);
});

it("passes over blank files, folders and mere pointers", async () => {
  const files = {
    "AGENTS.md": "rule",
    "CLAUDE.md": "@AGENTS.md\n",
    "HAWK.md": " \n",
    "CONTEXT.md/x": "folder",
  };
  expect(await pathsFor(files, "a.ts")).toEqual(["AGENTS.md"]);
});

it("reads nothing outside the root", async () => {
  const outer = tempFolder({ "AGENTS.md": "outside", "repo/a.ts": "" });
  symlinkSync("../AGENTS.md", join(outer, "repo/CLAUDE.md"));
  const warnings = [];

  expect(await discover(join(outer, "repo"), "a.ts", (warning) => warnings.push(warning))).toEqual([]);
  expect(warnings).toMatchObject([
    { path: "CLAUDE.md", message: expect.stringMatching(/leaves the project/) },
  ]);
  expect(await discover(join(outer, "repo"), "../b.ts")).toEqual([]);
});

it("follows a link to prose, but not to a file of secrets", async () => {
  const root = tempFolder({ "docs/rules.md": "rule", ".env": "KEY=value" });
  symlinkSync("docs/rules.md", join(root, "AGENTS.md"));
  symlinkSync(".env", join(root, "CONTEXT.md"));
  expect(await discover(root, "a.ts")).toMatchObject([{ content: "rule" }]);
});
