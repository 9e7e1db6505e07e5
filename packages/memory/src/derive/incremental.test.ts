import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createTestRepo, SHOP, tempFolder } from "@gromit/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { openMemory } from "../index.js";
import { wireParts } from "../parts.js";
import { attach } from "../projects/attach.js";
import { openWorktree } from "../worktree/worktree.js";
import { importEdges } from "./graph.js";
import { withSession } from "./session.js";
import { DERIVATIONS } from "./table.js";

const PATHS = ["src/net/retry.js", "src/net/queue.js", "src/queue.py", "test/queue.test.js", "docs/retry.md"];
/** All of one length, so that an edit keeps a file's size. */
const WORDS = ["retry", "queue", "drain", "limit"];

const path = fc.constantFrom(...PATHS);
const word = fc.constantFrom(...WORDS);
const step = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(fc.constant("edit"), path, word) },
  fc.tuple(fc.constant("rename"), path, path),
  fc.tuple(fc.constant("delete"), path),
  { weight: 2, arbitrary: fc.tuple(fc.constant("commit"), word) },
  fc.tuple(fc.constantFrom("switch", "rebase"), fc.constantFrom("main", "side")),
);

function stepsFor({ root, git, write, commit }) {
  const at = (file) => join(root, file);
  return {
    edit(file, name) {
      const before = statSync(at(file), { throwIfNoEntry: false });
      write({ [file]: `import "./${name}.js";\nexport function ${name}() {\n  return "${name} it";\n}\n` });
      if (before) utimesSync(at(file), before.atime, before.mtime);
    },
    rename: (from, to) =>
      existsSync(at(from)) && existsSync(join(at(to), "..")) && renameSync(at(from), at(to)),
    delete: (file) => rmSync(at(file), { force: true }),
    commit: (name) => commit(`Fix the ${name}`),
    switch(branch) {
      commit("Save");
      git("checkout", branch);
    },
    rebase(branch) {
      commit("Save");
      try {
        git("rebase", "--strategy-option=theirs", branch);
      } catch {
        git("rebase", "--abort");
      }
    },
  };
}

/** Every derivation's value, but for how the import table is laid out and when each fact was first seen. */
async function deriveAll(root, home) {
  const parts = wireParts({ home });
  return withSession(openWorktree(parts, await attach(parts, root)), async ({ run, snapshot }) => {
    const values = {};
    for (const derivation of DERIVATIONS) values[derivation.name] = await run.get(derivation);
    const edges = await Promise.all(snapshot.paths.map((file) => run.get(importEdges, file)));
    const observed = values.export.observed.map(({ timestamp, ...fact }) => fact);
    return { ...values, "import-table": edges, export: { observed, warnings: values.export.warnings } };
  });
}

const ask = async (memory) => [
  await memory.find("retry the queue", { explain: true }),
  await memory.brief("drain has no limit, so retries never stop"),
];

it("answers after any edits, renames, deletions, commits, rebases and switches as if it had just begun", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 14, maxLength: 16 }), async (steps) => {
      const repo = createTestRepo(SHOP);
      repo.git("branch", "side");
      const take = stepsFor(repo);
      const home = tempFolder();
      const memory = await openMemory({ repo: repo.root, home });
      for (const [kind, ...args] of steps) {
        take[kind](...args);
        const freshHome = tempFolder();
        expect(await ask(memory)).toEqual(await ask(await openMemory({ repo: repo.root, home: freshHome })));
        expect(await deriveAll(repo.root, home)).toEqual(await deriveAll(repo.root, freshHome));
      }
    }),
    { seed: 1, numRuns: 2 },
  );
});

it("sees an edit that keeps the size and the modification time of a file that it trusted", async () => {
  const { root, write } = createTestRepo({ "a.js": "retry" });
  const file = join(root, "a.js");
  utimesSync(file, 1000, 1000);
  // Until then, every query reads the file anyway.
  await sleep(2600);
  const memory = await openMemory({ repo: root, home: tempFolder() });
  await memory.find("retry");
  write({ "a.js": "queue" });
  utimesSync(file, 1000, 1000);
  expect((await memory.find("queue")).files).toMatchObject([{ path: "a.js" }]);
});

it("keeps its cache bounded over sixty switches to new branches", async () => {
  const { root, git, commit } = createTestRepo(SHOP, { name: "shop" });
  const home = tempFolder();
  const memory = await openMemory({ repo: root, home });
  const cache = join(home, "projects/shop/cache");
  const sizes = [];
  for (let branch = 0; branch < 60; branch++) {
    git("checkout", "-b", `branch-${branch}`, "main");
    commit("Work", { "notes.txt": Array.from({ length: 1500 }, (_, n) => `word${branch}x${n}`).join("\n") });
    await memory.find("retry");
    const files = readdirSync(cache, { recursive: true }).filter((name) =>
      statSync(join(cache, name)).isFile(),
    );
    sizes.push(files.reduce((sum, name) => sum + readFileSync(join(cache, name)).length, 0));
  }
  expect(Math.max(...sizes.slice(35))).toBeLessThan(1.2 * Math.max(...sizes.slice(0, 25)));
});
