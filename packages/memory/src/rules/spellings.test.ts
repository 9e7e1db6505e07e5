import { join } from "node:path";
import { RuleDiscoverer } from "@gromit/conventions";
import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory } from "../index.js";
import { openRules } from "./open-rules.js";

const [NFC, NFD] = ["caf\u00e9", "cafe\u0301"];
const scoped = (glob, text) => `---\nglobs: ${glob}\n---\n${text}`;

it.each([
  [NFC, NFD],
  [NFD, NFC],
])(
  "gives every spelling of a path the same rules, with the folder %j and the glob %j",
  async (folder, written) => {
    const { root } = createTestRepo({
      [`src/${folder}/Menu.ts`]: "",
      [`src/${folder}/AGENTS.md`]: "By folder",
      ".cursor/rules/menu.mdc": scoped(`src/${written}/Menu.ts`, "By glob"),
      ".cursor/rules/other.mdc": scoped("src/cafe/**", "For another folder"),
    });
    const options = { home: tempFolder(), globalRules: false };
    const memory = await openMemory({ ...options, repo: root });
    await memory.doctrine.add({ summary: "By scope", scope: [`src/${written}`] });

    const spellings = [`src/${NFC}/Menu.ts`, `src/${NFD}/Menu.ts`, `SRC/${NFD.toUpperCase()}/menu.TS`];
    for (const typed of [...spellings, ...spellings.map((path) => join(root, path))]) {
      const { path, rules, doctrine } = await openRules(options).rulesFor(typed, { from: root });
      expect(path).toBe(`src/${folder}/Menu.ts`);
      expect(rules.map(({ content }) => content)).toEqual(["By folder", "By glob"]);
      expect(doctrine.map(({ summary }) => summary)).toEqual(["By scope"]);
      expect(new RuleDiscoverer({ root, globalRules: false }).discover(typed)).toEqual(rules);
    }
  },
);
