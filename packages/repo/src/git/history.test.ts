import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openRepo } from "../open-repo.js";

async function historyOf(root, options = {}) {
  const repo = await openRepo(root, { env: process.env });
  return repo.history(await repo.head(), options);
}

it("lists commits newest first, with exact paths and redacted subjects", async () => {
  const { root, commit } = createTestRepo({ "a.txt": "a" });
  commit("Change nothing");
  commit("Use https://ci:hunter22@example.invalid", { "ü\n.txt": "b", "a.txt": "c" });

  expect(await historyOf(root)).toMatchObject([
    { subject: "Use https://ci:[REDACTED]@example.invalid", paths: ["a.txt", "ü\n.txt"] },
    { subject: "Change nothing", paths: [] },
    { subject: "First commit", paths: ["a.txt"] },
  ]);
});

it("reuses known commits, and drops those that are no longer ancestors", async () => {
  const { root, git, commit } = createTestRepo({ "a.txt": "a" });
  commit("Abandoned", { "b.txt": "b" });
  const known = (await historyOf(root)).map((old) => ({ ...old, subject: `Known: ${old.subject}` }));
  git("reset", "--hard", "HEAD~");
  commit("Kept", { "c.txt": "c" });

  expect((await historyOf(root, { known })).map(({ subject }) => subject)).toEqual([
    "Kept",
    "Known: First commit",
  ]);
});

it("is empty before the first commit, and leaves out the cut of a shallow clone", async () => {
  const origin = createTestRepo();
  expect(await historyOf(origin.root)).toEqual([]);

  for (const name of ["a", "b", "c"]) origin.commit(name, { [name]: name });
  const root = join(tempFolder(), "clone");
  origin.git("clone", "--depth=2", pathToFileURL(origin.root).href, root);
  expect(await historyOf(root)).toMatchObject([{ subject: "c", paths: ["c"] }]);
});

it("gives the history that a treeless clone has, says why it stops, and grows after the remedy", async () => {
  const origin = createTestRepo();
  for (const name of ["a", "b"]) origin.commit(name, { [name]: name });
  origin.git("config", "uploadpack.allowFilter", "true");
  const root = join(tempFolder(), "clone");
  origin.git("clone", "--filter=tree:0", pathToFileURL(origin.root).href, root);
  expect(await historyOf(root)).toEqual([]);
  origin.git("-C", root, "rm", "a");
  origin.git("-C", root, "commit", "--message", "Local");

  const warnings = [];
  const history = await historyOf(root, { warn: ({ message }) => warnings.push(message) });
  expect(history).toMatchObject([{ subject: "Local", paths: ["a"] }]);
  expect(warnings).toEqual([expect.stringMatching(/2 older commits .* partial clone/)]);

  const repo = await openRepo(root, { env: process.env });
  const depth = await repo.historyDepth();
  origin.git("-C", root, ...warnings[0].split("`")[1].split(" ").slice(1));
  expect(await repo.historyDepth()).not.toBe(depth);
  expect(await historyOf(root, { known: history })).toHaveLength(3);
});
