import { createTestRepo, SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory } from "../index.js";

async function conventionsOf(files, task, budget) {
  const memory = await openMemory({ repo: createTestRepo({ ...SHOP, ...files }).root, home: tempFolder() });
  return (await memory.brief(task, { budget })).sections.find(({ name }) => name === "conventions").content;
}

it("carries any vendor's rules for its files, each once", async () => {
  const files = {
    "CLAUDE.md": "@AGENTS.md",
    ".cursor/rules/net.mdc": "---\nglobs: src/net/*.js\n---\nNET_RULE",
    ".cursor/rules/ui.mdc": "---\nglobs: src/ui/*.js\n---\nUI_RULE",
  };
  const text = await conventionsOf(files, "retry backoff attempt");
  expect(text.match(/\w+_RULE|small commits/g).sort()).toEqual(["NET_RULE", "small commits"]);
});

it("keeps the sections of a long rule file that bear on the task, and says where the rest is", async () => {
  const section = (title) =>
    `## ${title}\n\n${`Think hard about ${title.toLowerCase()} today.\n`.repeat(25)}\n`;
  const long = ["Fonts", "Colours", "Releases", "Retries", "Meetings"].map(section).join("");
  const text = await conventionsOf({ "AGENTS.md": long }, "retries never stop", 800);
  expect(text).toContain("about retries");
  expect(text).toMatch(/\[cut\] The rest is in that file, under .*`Meetings`/);
});

it("keeps a long rule whole if its header scopes it or says that it always applies", async () => {
  const long = (mark) => `## Fonts\n\n${"Think of the fonts.\n".repeat(90)}\n## Colours\n\n${mark}`;
  const files = {
    ".cursor/rules/always.mdc": `---\nalwaysApply: true\n---\n${long("ALWAYS_RULE")}`,
    ".cursor/rules/net.mdc": `---\nglobs: src/net/*.js\n---\n${long("NET_RULE")}`,
    ".cursor/rules/any.mdc": `---\nglobs: **/*\n---\n${long("ANY_RULE")}`,
  };
  const text = await conventionsOf(files, "retry backoff attempt");
  expect(text.match(/\w+_RULE/g).sort()).toEqual(["ALWAYS_RULE", "NET_RULE"]);
  expect(text).toContain("The rest is in that file, under `Fonts`, `Colours`.");
});
