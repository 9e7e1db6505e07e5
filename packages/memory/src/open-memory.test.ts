import { execSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInMemoryStore } from "@gromit/artifact";
import { createTestRepo, fingerprintFolder, SHOP, tempFolder } from "@gromit/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { openMemory, renderPacket } from "./index.js";

async function setUp(files = SHOP, options = {}) {
  const repo = createTestRepo(files, { name: "shop" });
  const home = options.home ?? tempFolder();
  const warnings = [];
  const memory = await openMemory({
    repo: repo.root,
    home,
    onWarning: ({ message }) => warnings.push(message),
    ...options,
  });
  return { ...repo, home, memory, warnings, cell: join(home, "projects/shop") };
}

const paths = ({ files }) => files.map(({ path }) => path);

it("gives a command that runs the tests it names, and no others", async () => {
  const { memory, root } = await setUp();
  const proof = (await memory.brief("retries never stop")).sections.at(-1).content;
  const output = execSync(/test: `(.*?)`/.exec(proof)[1], { cwd: root, encoding: "utf8" });

  expect(output).toContain("retry resolves");
  expect(output).not.toContain("theme loads");
});

it("shows a file's definitions, imports, importers and tests, and rolls imports up into modules", async () => {
  const more = Object.fromEntries(
    Array.from({ length: 3 }, (_, n) => [`lib/m${n}.js`, 'import "../src/ui/theme.js";']),
  );
  const { memory } = await setUp({ ...SHOP, ...more });

  expect(await memory.show("src/net/retry.js")).toMatchObject({
    symbols: [{ name: "retry", kind: "function", start_line: 4, end_line: 12 }],
    imports: ["src/net/backoff.js"],
    imported_by: ["src/billing/invoice.js", "test/retry.test.js"],
    tests: ["test/retry.test.js"],
  });
  const { facts } = await memory.inspect();
  expect(facts.filter(({ kind }) => kind === "dependency").map(({ data }) => data)).toContainEqual(
    expect.objectContaining({ from: "lib", imports: 3 }),
  );
  await expect(memory.show("RETRY.js")).rejects.toMatchObject({ remedy: "Did you mean src/net/retry.js?" });
});

it("holds only what is relevant with no limit, and nothing else under any budget", async () => {
  const padding = Array.from(
    { length: 30 },
    (_, n) => `export function retry${n}() {\n  return "attempt ${n}";\n}\n`,
  ).join("\n");
  const { memory } = await setUp({ ...SHOP, "src/net/retry-policies.js": padding });
  const everywhere = await memory.doctrine.add({ summary: "Be brief" });
  const parts = { net: "retries backoff attempt", billing: "invoice total price", ui: "palette accent" };
  const scoped = {};
  for (const part of Object.keys(parts))
    scoped[part] = await memory.doctrine.add({ summary: `Mind ${part}`, scope: [`src/${part}`] });
  const named = (packet) =>
    renderPacket(packet).match(/\b(?:src|test|docs)\/[\w./-]+\.\w+|r-[0-9a-f]{6}/g) ?? [];

  const task = fc
    .constantFrom(...Object.values(parts))
    .chain((words) => fc.subarray(words.split(" "), { minLength: 1 }));
  await fc.assert(
    fc.asyncProperty(task, fc.integer({ min: 200, max: 1200 }), async (words, budget) => {
      const whole = await memory.brief(words.join(" "), { budget: 0 });
      const smaller = await memory.brief(words.join(" "), { budget });

      const stems = new RegExp(words.map((word) => word.slice(0, 4)).join("|"), "i");
      for (const path of paths(whole)) expect(`${path} ${SHOP[path] ?? padding}`).toMatch(stems);
      const due = Object.keys(parts).filter((part) =>
        paths(whole).some((path) => path.startsWith(`src/${part}/`)),
      );
      const rules = whole.sections
        .find(({ name }) => name === "doctrine")
        .facts.map(({ fact_id }) => fact_id);
      expect(new Set(rules)).toEqual(new Set([everywhere.id, ...due.map((part) => scoped[part].id)]));
      expect(renderPacket(whole).includes("cents")).toBe(due.includes("billing"));
      expect(whole.omitted).toEqual([]);

      expect(named(whole)).toEqual(expect.arrayContaining(named(smaller)));
    }),
    { seed: 1, numRuns: 30 },
  );
});

it("answers alike whatever was asked before, and with or without its cache", async () => {
  const { memory, root, write, git, commit, cell } = await setUp();
  await memory.brief("palette");
  git("checkout", "-b", "side");
  commit("Side", { "src/net/retry.js": "export function retry() {}", "src/new.js": "// retries" });
  await memory.find("retries");
  git("checkout", "main");
  write({ "src/net/limit.js": "export const maxRetries = 5;" });

  const ask = async (asked) => [
    await asked.brief("retries never stop"),
    await asked.find("retries"),
    await asked.guide(),
  ];
  const answers = await ask(memory);
  expect(await ask(await openMemory({ repo: root, home: tempFolder() }))).toEqual(answers);

  const { facts } = await memory.inspect();
  const stored = ["artifacts", "provenance"].map((folder) => fingerprintFolder(join(cell, folder)));
  rmSync(join(cell, "cache"), { recursive: true });
  expect(await ask(memory)).toEqual(answers);
  expect((await memory.inspect({ force: true })).facts).toEqual(facts);
  expect(["artifacts", "provenance"].map((folder) => fingerprintFolder(join(cell, folder)))).toEqual(stored);
});

it("rebuilds a cache file that is damaged, whichever it is", async () => {
  const { memory, root, home, cell } = await setUp();
  const answer = await memory.brief("retries never stop");
  const [cache, sound] = [join(cell, "cache"), join(tempFolder(), "cache")];
  cpSync(cache, sound, { recursive: true });

  for (const name of Object.keys(fingerprintFolder(sound))) {
    rmSync(cache, { recursive: true });
    cpSync(sound, cache, { recursive: true });
    const file = join(cache, name);
    const bytes = readFileSync(file);
    writeFileSync(file, bytes.with(-3, bytes.at(-3) ^ 1));
    const reopened = await openMemory({ repo: root, home });
    expect(await reopened.brief("retries never stop"), name).toEqual(answer);
    expect((await reopened.inspect()).facts.length).toBeGreaterThan(0);
  }
});

it("shares doctrine with a linked worktree, but not its state, which goes when it does", async () => {
  const { memory, home, git, cell } = await setUp();
  await memory.doctrine.add({ summary: "Be brief" });
  await memory.find("zebra");
  const artifacts = fingerprintFolder(join(cell, "artifacts"));
  const cached = Object.keys(fingerprintFolder(join(cell, "cache/worktrees")));
  const linked = join(tempFolder(), "linked");
  git("worktree", "add", linked);
  writeFileSync(join(linked, "zebra.js"), "export const zebra = 1;");

  const other = await openMemory({ repo: linked, home });
  expect(other.project).toBe("shop");
  expect(renderPacket(await other.brief("zebra"))).toMatch(/zebra\.js[\s\S]*Be brief/);
  expect(fingerprintFolder(join(cell, "artifacts"))).toEqual(artifacts);

  git("worktree", "remove", "--force", linked);
  expect(await memory.find("zebra")).toEqual({ files: [], weak: true });
  expect(Object.keys(fingerprintFolder(join(cell, "cache/worktrees")))).toEqual(cached);
});

it("answers, with one warning, where the workspace can't be written", async () => {
  const { memory, warnings } = await setUp(SHOP, { home: join(tempFolder({ file: "" }), "file/home") });
  expect(paths(await memory.brief("retries never stop"))[0]).toBe("src/net/retry.js");
  expect(await memory.guide()).toContain("npm test");
  expect(warnings).toEqual([expect.stringMatching(/can't be written/)]);
  await expect(memory.doctrine.add({ summary: "Lost" })).rejects.toMatchObject({
    code: "WORKSPACE_UNWRITABLE",
  });
});

it("works in a repository with no commit and no file", async () => {
  const { memory } = await setUp({});
  expect(await memory.inspect()).toMatchObject({ git_sha: null, files: 0, facts: [] });
  expect(renderPacket(await memory.brief("retry"))).toContain("No file matches");
  expect((await memory.context("project")).sections).toEqual([]);
});

it("stores and prints no secret", async () => {
  const secret = "hunter2x9z";
  const { memory, home, commit } = await setUp({
    ...SHOP,
    "src/net/retry.js": `const password = "${secret}";\nexport function retry() {}`,
    "AGENTS.md": `Connect to postgres://app:${secret}@db`,
    "package.json": JSON.stringify({ scripts: { test: `API_TOKEN=${secret} mocha test/` } }),
    ".env": `RETRY=${secret}`,
  });
  commit(`Set password=${secret}`);

  const answers = [
    await memory.brief(`retry with password: ${secret}`, { files: [".env"] }),
    await memory.guide(),
    await memory.inspect(),
  ];
  const stored = Object.keys(fingerprintFolder(home)).map((file) => readFileSync(join(home, file), "latin1"));
  expect(JSON.stringify(answers)).toContain("[REDACTED]");
  expect(JSON.stringify([answers, stored])).not.toContain(secret);
});

it("takes overlapping calls, another store, and a signal, and refuses calls once closed", async () => {
  const { memory, cell } = await setUp(SHOP, { artifacts: createInMemoryStore() });
  const [, found, packet] = await Promise.all([
    memory.doctrine.add({ summary: "Be brief" }),
    memory.find("palette"),
    memory.brief("palette"),
  ]);

  expect(paths(found)[0]).toBe("src/ui/theme.js");
  expect(renderPacket(packet)).toContain("Be brief");
  expect(existsSync(join(cell, "artifacts"))).toBe(false);
  await expect(memory.find("palette", { signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: "AbortError",
  });
  await memory.close();
  await expect(memory.find("palette")).rejects.toMatchObject({ code: "MEMORY_CLOSED" });
});

it("takes a scope that is a path from the user's folder, and warns of one that matches nothing", async () => {
  const { root, home } = await setUp();
  const warnings = [];
  const memory = await openMemory({
    repo: join(root, "src/net"),
    home,
    onWarning: ({ message }) => warnings.push(message),
  });
  const { scope } = await memory.doctrine.add({
    summary: "Mind",
    scope: ["./retry.js", join(root, "src"), "/test", "src,app"],
  });

  expect(scope).toEqual(["src/net/retry.js", "./src", "/test", "src,app"]);
  expect(warnings).toEqual([expect.stringContaining('No file matches the scope "src,app"')]);
});

it("names a test that only its words tie to the task, however long its file", async () => {
  const filler = Array.from(
    { length: 80 },
    (_, n) => `function unrelated${n}() {\n  return other(${n});\n}\n`,
  ).join("\n");
  const { memory } = await setUp({
    ...SHOP,
    "test/all.test.js": `${filler}\nfunction checksJitter() {\n  client({ backoff: "jitter" });\n}\n`,
  });
  expect(renderPacket(await memory.brief("add jitter to backoff"))).toContain(
    "`test/all.test.js` uses the task's words, in `checksJitter`",
  );
});

it("takes a budget from the user's settings, and from the caller above that", async () => {
  const { memory } = await setUp(SHOP, { home: tempFolder({ "config.toml": "[budget]\ntask = 900" }) });
  expect((await memory.brief("palette")).budget).toBe(900);
  expect((await memory.brief("palette", { budget: 0 })).budget).toBe(0);
});
