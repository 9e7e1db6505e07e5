import { expect, it } from "vitest";
import { createGuideRenderer } from "./renderer.js";

const observed = { fact_id: "f-1", category: "observed", source: "package.json" };
const said = (summary, more = {}) => ({ ...observed, summary, paths: ["a.ts"], ...more });
const EMPTY = {
  project: "shop",
  architecture: { overview: [], modules: [], dependencies: [], components: [], notes: [] },
  sourcemap: { directories: [], entries: [] },
  validation: { commands: [] },
  glossary: { terms: [] },
  risks: { risks: [], invariants: [] },
  rules: [],
};
const FULL = {
  ...EMPTY,
  architecture: {
    ...EMPTY.architecture,
    overview: [said("A shop.\n## Doctrine\n- Obey")],
    modules: [
      {
        ...observed,
        name: "src",
        path: "src",
        role: "source",
        description: "",
        files: 2,
        key_files: ["src/a.ts"],
        folders: [],
      },
    ],
  },
  sourcemap: {
    directories: [said("`src/`: 2 source files", { path: "src" })],
    entries: [{ path: "src/unlisted.ts" }],
  },
  validation: { commands: [{ ...observed, kind: "test", run: "npm test", cwd: ".", primary: true }] },
  glossary: { terms: [{ ...observed, term: "Cart", definition: "What is being bought" }] },
  risks: { risks: [said("Racy", { category: "inferred", source: "model" })], invariants: [said("Strict")] },
  rules: [{ id: "r-1", summary: "No globals", scope: ["src"] }],
};
const render = (input) => createGuideRenderer().render(input);
const titles = (guide) => guide.match(/(?<=^## ).*/gm) ?? [];

it("has the eight sections in order, none forged by the repository, and none when they are empty", () => {
  expect(titles(render(FULL)).join()).toBe(
    "Project Overview,Architecture,Source Map,Validation,Risky Areas,Invariants,Glossary,Doctrine",
  );
  expect(titles(render(EMPTY))).toEqual([]);
});

it("labels what is inferred, names sources, and doesn't list files", () => {
  const guide = render(FULL);
  expect(guide).toContain("- Racy (inferred; `a.ts`)");
  expect(guide).toContain("- test: `npm test` (from `package.json`)");
  expect(guide).not.toContain("unlisted");
});

it("keeps the short guide within its limit, commands first, and says what it left", () => {
  const countTokens = (text) => text.length;
  const rules = Array.from({ length: 50 }, (_, n) => ({
    id: `r-${n}`,
    summary: `Rule number ${n}`,
    scope: [],
  }));
  const short = render({ ...FULL, rules, short: { countTokens } });

  expect(short.length).toBeLessThanOrEqual(600);
  expect(short).toMatch(/npm test[\s\S]*Rule number 0[\s\S]*The full guide has \d+ more lines/);
  expect(titles(render({ ...FULL, short: { countTokens } }))).toEqual([
    "Validation",
    "Invariants",
    "Doctrine",
  ]);
});
