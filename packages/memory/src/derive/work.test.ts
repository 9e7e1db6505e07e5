import { createOutliner } from "@gromit/outline";
import { listReachableInputs } from "@gromit/provenance/engine";
import { createTestRepo, SHOP, tempFolder } from "@gromit/testing";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { wireParts } from "../parts.js";
import { attach } from "../projects/attach.js";
import { createProjectView } from "../queries/project-view.js";
import { openWorktree } from "../worktree/worktree.js";
import { exported, findCurrentExport } from "./export.js";
import { hubs } from "./risks.js";
import { withSession } from "./session.js";
import { DERIVATIONS, KEYED_DERIVATIONS } from "./table.js";

const FILES = {
  ...SHOP,
  "app/a.py": "from app import b\n\nclass Account:\n    pass\n",
  "app/b.py": "from app import c\n",
  "app/c.py": "from app import a\n",
};

/** Gives a function that says what all that a task's packet needs has cost since the last call. */
async function setUp() {
  const repo = createTestRepo(FILES);
  const real = createOutliner();
  let work = { outlined: [], read: [] };
  const outline = (path, text) => work.outlined.push(path) && real.outline(path, text);
  const parts = wireParts({ home: tempFolder(), outliner: { ...real, outline } });
  const attached = await attach(parts, repo.root);
  async function snapshot(options) {
    const taken = await attached.repo.snapshot(options);
    return { ...taken, readText: (path) => work.read.push(path) && taken.readText(path) };
  }
  const worktree = openWorktree(parts, { ...attached, repo: { ...attached.repo, snapshot } });

  const measure = (use = (session) => createProjectView(session, "task")) =>
    withSession(worktree, async (session) => {
      work = { outlined: [], read: [] };
      await use(session);
      return { ...work, read: [...new Set(work.read)], derived: session.run.derived };
    });
  const first = await measure(({ run }) => run.get(exported));
  return { ...repo, measure, first };
}

it("lists in its table all that an inspection derives, each after its inputs", async () => {
  const { first } = await setUp();
  const derived = new Set(first.derived.map((each) => each.split("[")[0]));
  const names = [...DERIVATIONS, ...KEYED_DERIVATIONS].map(({ name }) => name);
  expect(names).toEqual(expect.arrayContaining([...derived]));
  expect(new Set(names).size).toBe(names.length);
  for (const [place, { inputs }] of DERIVATIONS.entries())
    expect(inputs.filter((input) => DERIVATIONS.indexOf(input) >= place)).toEqual([]);
});

it("reads no other file after an edit to a body of code, and derives only what is about that file", async () => {
  const { write, measure } = await setUp();
  await measure();
  expect(await measure()).toEqual({ outlined: [], read: [], derived: [] });

  const sources = Object.keys(FILES).filter((path) => /\.(?:js|py)$/.test(path));
  let edits = 0;
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...sources), fc.integer({ min: 1, max: 5 }), async (path, lines) => {
      write({ [path]: FILES[path] + `total = ${edits++}\n`.repeat(lines) });
      const { outlined, read, derived } = await measure();
      expect(outlined).toEqual([path]);
      // The manifest says where a JavaScript file's imports lead.
      expect(read.filter((each) => each !== "package.json")).toEqual([path]);
      // Two are about every file, but read none.
      const others = derived.filter((name) => !name.includes(path));
      expect(["import-table", "main-language"]).toEqual(expect.arrayContaining(others));
    }),
    { seed: 1, numRuns: 20 },
  );
});

it("runs only the extractors that read an edited manifest, and stops if they say the same", async () => {
  const { write, measure } = await setUp();
  await measure();
  write({ "package.json": FILES["package.json"].replace('"shop"', '"shop", "version": "2.0.0"') });
  const { derived, read } = await measure();
  // The commands in `AGENTS.md` are checked against the manifest's scripts.
  expect(read.filter((path) => path in FILES)).toEqual(["package.json", "AGENTS.md"]);
  expect(derived.join()).toContain("package-json");
  expect(derived.join()).not.toMatch(/readme|python|risks-drafts|architecture|glossary|export/);
});

it("knows every source of the export, so that one stamp can stand for them all", () => {
  const stamped = [
    "content",
    "head",
    "reviewed-facts",
    "declared-commands",
    "exported-files",
    "export-inputs",
  ];
  const ofCode = ["language-packs", "outliner", "extractor", "extractor-keys"];
  const ofContent = [
    "listing",
    "line-counts",
    "line-count",
    "text",
    "definitions",
    "imports",
    "import-edges",
    "extractor-files",
  ];
  const sources = listReachableInputs(exported).filter((input) => "read" in input);
  expect(sources.map(({ name }) => name).sort()).toEqual([...stamped, ...ofCode, ...ofContent].sort());
});

it("exports again once a derivation has a new version, even if that gives the same", async () => {
  const { measure } = await setUp();
  const isCurrent = async () => {
    let current: unknown;
    await measure(async (session) => (current = await findCurrentExport(session)));
    return current !== undefined;
  };
  expect(await isCurrent()).toBe(true);

  hubs.version++;
  onTestFinished(() => void hubs.version--);
  expect(await isCurrent()).toBe(false);
  expect((await measure(({ run }) => run.get(exported))).derived).toEqual(["hubs", "export"]);
  expect(await isCurrent()).toBe(true);
});
