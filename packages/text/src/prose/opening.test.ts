import { expect, it } from "vitest";
import { readOpening } from "./opening.js";

it.each([
  ["a block with a shorter fence inside", "````md\n```\n\nNot this one here.\n\n```\n````\n\n", 9],
  ["a title that is underlined with tildes", "Shop\n~~~~\n\n", 4],
])("finds the opening paragraph after %s", (_, above, start_line) => {
  expect(readOpening(`${above}A shop for tests.\n`)).toMatchObject({
    summary: "A shop for tests.",
    start_line,
  });
});

it("takes nothing from a block that is too long to be read to its end", () => {
  expect(readOpening(`\`\`\`\n${"\nThis is only output.\n".repeat(1000)}\`\`\`\n`)).toBeUndefined();
});

const SHOP = "Shop is a server that sells things.";

it.each([
  [
    "a sponsor's line",
    `> ✨ Featured Sponsor: [Acme](a) — Review code in half the time.\n\n# Shop\n\n${SHOP}`,
  ],
  [
    "a sponsor's own words",
    `Special thanks to:\n\nAcme is a terminal for teams.\n\n---\n\n# Shop\n\n${SHOP}`,
  ],
  ["a sponsors' section", `### Gold sponsors\n\nA cloud for all your needs.\n\n# Shop\n\n${SHOP}`],
  ["an advert", `# Shop\n\nA [faster cloud](a?utm_source=shop) for everyone.\n\n${SHOP}`],
  ["badges", `# Shop\n\n[![CI](a.svg)](b) [![Chat on it](c)][d]\n\n${SHOP}`],
  ["a callout", `# Shop\n\n> [!WARNING]\n> A rewrite has begun.\n>\n> A second one too.\n\n${SHOP}`],
  ["a notice", `# Shop\n\n⚠️ This project is no longer maintained.\n\n${SHOP}`],
  ["an unknown aside", `# Shop\n\nVersion two drops the old engine.\n\n${SHOP}`],
  ["an announcement", `# Shop\n\n## Shop 2 is now available!\n\nWe are excited.\n\n${SHOP}`],
  ["a row of translations", `# Shop\n\nEnglish | [Deutsch](de) | [日本語](ja)\n\n${SHOP}`],
  ["front matter and a comment", `---\ntitle: A shop of ours\n---\n<!--\n\nA note to editors.\n-->\n${SHOP}`],
  ["an installation section", `## Installation\n\nAdd it to your list.\n\n## About\n\n${SHOP}`],
])("passes over %s", (_, page) => {
  expect(readOpening(page, "README.md")).toEqual({
    summary: SHOP,
    start_line: page.split("\n").length,
    end_line: page.split("\n").length,
  });
});

it.each([
  [
    "README.rst",
    "====\nShop\n====\n\n|ci| |docs|\n\n.. note::\n\n   A rewrite has begun.\n\nShop is a `server <u>`_ that\nsells things.",
  ],
  [
    "README.adoc",
    "= Shop\nAnn Lee <a@b.c>\n:what: server\n\nimage:ci.svg[CI]\n\n[NOTE]\n====\nA rewrite has begun.\n====\n\n*Shop* is a https://x.invalid[{what}] that sells things.",
  ],
  ["README", "SHOP\n\n  Shop is a server that\n  sells things.\n\nINSTALLING\n\n  Type make."],
  [
    "README.md",
    '<h1 align="center">Shop</h1>\n<p align="center">\n  <b>Shop</b> is a server that sells things.\n</p>',
  ],
])("reads %s", (path, page) => {
  expect(readOpening(page, path)?.summary).toBe(SHOP);
});

it.each([
  "# Shop\n\nSponsored by Acme, the best cloud.",
  "# Shop\n\nThis project was bootstrapped with Create React App.",
  "# Shop\n\nTo run it, type make.\n\n## Console\n\nShop also has a console that is a wrapper.",
])("gives nothing where a page doesn't say what it is about: %j", (page) => {
  expect(readOpening(page, "README.md")).toBeUndefined();
});
