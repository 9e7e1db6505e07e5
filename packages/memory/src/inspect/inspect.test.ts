import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILT_IN_EXTRACTORS } from "@gromit/extract";
import { createCellStore } from "@gromit/projectcell";
import { createTestRepo, SHOP, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory, renderPacket } from "../index.js";

function setUp() {
  const repo = createTestRepo(SHOP, { name: "shop" });
  const home = tempFolder();
  const file = (name) => join(home, "projects/shop", name);
  const open = (options = {}) => openMemory({ repo: repo.root, home, ...options });
  return { ...repo, home, file, open, stored: (name) => JSON.parse(readFileSync(file(name), "utf8")) };
}

const RISK = {
  kind: "risk",
  content: "The loop has no exit",
  evidence: [{ path: "src/net/retry.js", start_line: 5 }],
};
const saying = (...claims) => ({ name: "model-x", version: "1", infer: async () => claims });

it("records the lineage of every fact and artifact", async () => {
  const { open, stored, git } = setUp();
  const { facts } = await (await open({ inferrer: saying(RISK) })).inspect();
  const { records } = stored("provenance/provenance.json");

  const artifacts = ["architecture", "glossary", "risks", "sourcemap", "validation"];
  expect(records.map(({ name }) => name)).toEqual([...artifacts, ...facts.map(({ id }) => id)].sort());
  expect(records.find(({ name }) => name === facts.find(({ kind }) => kind === "command").id)).toEqual({
    name: expect.any(String),
    subject: "fact",
    git_sha: git("rev-parse", "HEAD"),
    extractor: "package-json",
    extractor_version: expect.any(String),
    input_hashes: { "package.json:1-1": expect.any(String) },
    timestamp: expect.any(String),
  });
  expect(records.filter(({ extractor }) => extractor === "model-x")).toHaveLength(1);
});

it("infers after extracting, labels the result, and drops invented evidence", async () => {
  const { open } = setUp();
  const given = [];
  const infer = async (observed) => {
    given.push(observed);
    return [
      { ...RISK, category: "declared" },
      { ...RISK, evidence: [{ path: "made-up.js" }] },
    ];
  };
  const memory = await open({ inferrer: { name: "model-x", version: "1", infer } });
  await memory.brief("retries");
  expect(given).toEqual([]);

  const { warnings } = await memory.inspect();
  await memory.inspect();
  expect(given).toEqual([expect.arrayContaining([expect.objectContaining({ kind: "command" })])]);
  expect(warnings).toMatchObject([{ code: "FACT_DROPPED" }]);
  expect(renderPacket(await memory.brief("retries"))).toContain("The loop has no exit (inferred;");
  expect(renderPacket(await memory.brief("palette"))).not.toContain("no exit");
  expect((await memory.status()).facts).toMatchObject({ declared: 0, inferred: 1 });
});

it("keeps inferred facts when a later pass fails, and withholds them when their lines change", async () => {
  const { open, write } = setUp();
  await (await open({ inferrer: saying(RISK) })).inspect();
  const memory = await open({ inferrer: { infer: () => Promise.reject(new Error("offline")) } });

  expect((await memory.inspect()).warnings).toMatchObject([{ code: "INFERENCE_FAILED" }]);
  expect(await memory.guide()).toContain("no exit");
  write({ "src/net/retry.js": SHOP["src/net/retry.js"].replace("; ;", "; attempt < 5;") });
  expect(await memory.guide()).not.toContain("no exit");
});

it("reports damaged inferred facts and a newer artifact, and overwrites neither", async () => {
  const { open, file } = setUp();
  const memory = await open({ inferrer: saying(RISK) });
  await memory.inspect();

  for (const [name, content, code] of [
    ["artifacts/risks.json", '{"version": 99}', "VERSION_TOO_NEW"],
    ["inferred/facts.json", "{", "DATA_DAMAGED"],
  ]) {
    writeFileSync(file(name), content);
    await expect(memory.inspect({ force: true })).rejects.toMatchObject({
      code,
      message: expect.stringContaining(file(name)),
    });
    expect(readFileSync(file(name), "utf8")).toBe(content);
  }
});

it("warns of a failing extractor, keeps the others' facts, and tries it again", async () => {
  const { open } = setUp();
  let broken = true;
  const extract = async () => (broken ? Promise.reject(new Error("boom")) : [RISK]);
  const memory = await open({
    extractors: [...BUILT_IN_EXTRACTORS, { name: "flaky", version: "1", inputs: ["src/**"], extract }],
  });

  expect((await memory.inspect()).warnings).toMatchObject([
    { message: 'The extractor "flaky" failed: boom' },
  ]);
  expect(await memory.guide()).toContain("npm test");
  broken = false;
  expect(await memory.guide()).toContain("no exit");
});

it("is stale after an edit or an extractor's upgrade, until the next inspection", async () => {
  const { open, write } = setUp();
  const memory = await open();
  expect(await memory.status()).toMatchObject({ inspected_at: null, fresh: false });
  await memory.inspect();
  expect([(await memory.status()).fresh, (await memory.inspect()).changed]).toEqual([true, false]);

  const upgraded = await open({
    extractors: BUILT_IN_EXTRACTORS.map((each) => ({ ...each, version: "next" })),
  });
  expect((await upgraded.status()).fresh).toBe(false);
  write({ "new.js": "" });
  expect([(await memory.status()).fresh, (await memory.inspect()).changed]).toEqual([false, true]);
});

it("makes primary the command for the main language, not one that rewrites files", async () => {
  const { home, root, write, stored } = setUp();
  write({
    "app.py": "x = 1\n".repeat(500),
    "pyproject.toml": "[tool.pytest.ini_options]",
    "package.json": JSON.stringify({ scripts: { test: "jest", lint: "prettier --write ." } }),
  });
  await createCellStore({ workspace: home }).create("shop", root);
  const memory = await openMemory({ home, project: "shop" });
  await memory.inspect();
  await memory.close();

  const { commands } = stored("artifacts/validation.json");
  expect(commands.map(({ run, primary }) => [run, primary])).toEqual([
    ["python -m pytest", true],
    ["npm test", false],
    ["npm run lint", false],
  ]);
});
