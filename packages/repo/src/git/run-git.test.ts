import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, rmSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createTestRepo, fingerprintFolder, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openRepo } from "../open-repo.js";
import { findIgnoredFiles } from "./ignored-files.js";
import { LOCAL_VARIABLES } from "./run-git.js";

// Each test sets a trap, shows that Gromit doesn't spring it, then that plain git does.

async function readEverything(root, env = process.env) {
  const before = fingerprintFolder(root);
  const repo = await openRepo(root, { env });
  const snapshot = await repo.snapshot();
  const history = await repo.history(snapshot.head);
  const changes = await repo.changes(snapshot, "HEAD");
  for (const { path } of changes.files) await changes.readBefore(path);
  await repo.hasCommit("1".repeat(40));
  const texts = Object.fromEntries(
    await Promise.all(snapshot.files.map(async ({ path }) => [path, await snapshot.readText(path)])),
  );
  expect(fingerprintFolder(root)).toEqual(before);
  return { texts, history };
}

/** A program that records having run. */
function tripwire(name = "program") {
  const folder = tempFolder({ [name]: '#!/bin/sh\ntouch "$(dirname "$0")/ran"\n' });
  chmodSync(join(folder, name), 0o755);
  return { folder, program: join(folder, name), ran: () => existsSync(join(folder, "ran")) };
}

function plainGit(root, args, env = {}) {
  return spawnSync("git", args, { cwd: root, encoding: "utf8", env: { ...process.env, ...env } }).stdout;
}

const touch = (root, path) => utimesSync(join(root, path), 1000, 1000);

it("doesn't refresh the index or run the file system monitor, as status does", async () => {
  const { root, git } = createTestRepo({ "a.txt": "a" });
  const monitor = tripwire();
  git("config", "core.fsmonitor", monitor.program);
  touch(root, "a.txt");

  await readEverything(root);
  expect(monitor.ran()).toBe(false);

  const before = fingerprintFolder(root);
  plainGit(root, ["status"]);
  expect(monitor.ran()).toBe(true);
  expect(fingerprintFolder(root)).not.toEqual(before);
});

it("sees an edit to an assume-unchanged file, which status misses", async () => {
  const { root, git, write } = createTestRepo({ "a.txt": "old" });
  git("update-index", "--assume-unchanged", "a.txt");
  write({ "a.txt": "new" });

  expect((await readEverything(root)).texts).toEqual({ "a.txt": "new" });
  expect(plainGit(root, ["status", "--short"])).toBe("");
});

it("doesn't run a submodule's clean filter, as status does", async () => {
  const inner = createTestRepo({ "a.txt": "a", ".gitattributes": "*.txt filter=trap" });
  const { root, git, commit } = createTestRepo({ "b.txt": "b" });
  git("submodule", "add", inner.root, "inner");
  commit("Add a submodule");
  const filter = tripwire();
  git("-C", "inner", "config", "filter.trap.clean", filter.program);
  touch(root, "inner/a.txt");

  await readEverything(root);
  expect(filter.ran()).toBe(false);
  plainGit(root, ["status"]);
  expect(filter.ran()).toBe(true);
});

it("doesn't rewrite the index or run its hook, as diff does", async () => {
  const { root, git } = createTestRepo({ "a.txt": "a" });
  const hook = tripwire("post-index-change");
  git("config", "core.hooksPath", hook.folder);
  touch(root, "a.txt");

  await readEverything(root);
  expect(hook.ran()).toBe(false);
  plainGit(root, ["diff"], { GIT_OPTIONAL_LOCKS: "0" });
  expect(hook.ran()).toBe(true);
});

it.each(["ls-files -m", "diff-files -p", "hash-object a.txt"])(
  "doesn't run a clean filter, as %s does",
  async (args) => {
    const { root, git } = createTestRepo({ "a.txt": "a", ".gitattributes": "*.txt filter=trap" });
    const filter = tripwire();
    git("config", "filter.trap.clean", filter.program);
    touch(root, "a.txt");

    await readEverything(root);
    expect(filter.ran()).toBe(false);
    plainGit(root, args.split(" "));
    expect(filter.ran()).toBe(true);
  },
);

it("doesn't write objects for a sparse index, as ls-files -s does", async () => {
  const { root, git, write } = createTestRepo({ "in/a.txt": "a", "out/b.txt": "b" });
  git("sparse-checkout", "set", "--cone", "--sparse-index", "in");
  write({ "in/a.txt": "staged" });
  git("add", "in");
  write({ "in/new.txt": "new", "stray/c.txt": "c" });

  const { texts } = await readEverything(root);
  expect(texts).toEqual({ "in/a.txt": "staged", "in/new.txt": "new", "stray/c.txt": "c" });

  const before = fingerprintFolder(root);
  plainGit(root, ["ls-files", "-s"]);
  expect(fingerprintFolder(root)).not.toEqual(before);
});

it("doesn't write objects when a file outside the checkout makes git expand a sparse index", async () => {
  const { root, git, write } = createTestRepo({ "in/a.txt": "a", "out/b.txt": "b" });
  git("sparse-checkout", "set", "--cone", "--sparse-index", "in");
  write({ "in/a.txt": "staged" });
  git("add", "in");
  write({ "out/new.txt": "new" });

  expect((await readEverything(root)).texts).toEqual({ "in/a.txt": "staged", "out/new.txt": "new" });

  const before = fingerprintFolder(root);
  expect(await findIgnoredFiles(root, ["out/new.txt"], process.env)).toEqual(new Set());
  expect(fingerprintFolder(root)).toEqual(before);
  plainGit(root, ["ls-files", "--sparse", "--others"]);
  expect(fingerprintFolder(root)).not.toEqual(before);
});

it("doesn't run gpg or a text converter, as log does", async () => {
  const { root, git } = createTestRepo({ "a.txt": "a", ".gitattributes": "*.txt diff=trap" });
  const signature = "gpgsig -----BEGIN PGP SIGNATURE-----\n \n -----END PGP SIGNATURE-----";
  const input = `${git("cat-file", "commit", "HEAD").replace("\n\n", `\n${signature}\n\n`)}\n`;
  const signed = execFileSync("git", ["hash-object", "-w", "-t", "commit", "--stdin"], { cwd: root, input });
  git("update-ref", "HEAD", signed.toString().trim());
  const [gpg, converter] = [tripwire(), tripwire()];
  git("config", "log.showSignature", "true");
  git("config", "gpg.program", gpg.program);
  git("config", "diff.trap.textconv", converter.program);

  expect((await readEverything(root)).history).toMatchObject([{ paths: [".gitattributes", "a.txt"] }]);
  expect([gpg.ran(), converter.ran()]).toEqual([false, false]);
  plainGit(root, ["log", "-p"]);
  expect([gpg.ran(), converter.ran()]).toEqual([true, true]);
});

it("doesn't fetch in a blobless clone, as log does", async () => {
  const origin = createTestRepo({ "old.txt": "line\n".repeat(50) });
  rmSync(join(origin.root, "old.txt"));
  origin.commit("Rename and edit", { "new.txt": `${"line\n".repeat(50)}more\n` });
  origin.git("config", "uploadpack.allowFilter", "true");
  const root = join(tempFolder(), "clone");
  origin.git("clone", "--filter=blob:none", pathToFileURL(origin.root).href, root);
  const packs = () => readdirSync(join(root, ".git/objects/pack"));
  const before = packs();

  expect((await readEverything(root)).history[0].paths).toEqual(["new.txt", "old.txt"]);
  plainGit(root, ["log", "--name-status"]);
  expect(packs()).not.toEqual(before);
});

it("reads the repository it was given, whatever a hook's variables say", async () => {
  const { root } = createTestRepo({ "mine.txt": "mine" });
  const other = createTestRepo({ "theirs.txt": "theirs" });
  const hookEnv = { GIT_DIR: join(other.root, ".git"), GIT_INDEX_FILE: join(other.root, ".git/index") };

  const { texts, history } = await readEverything(root, { ...process.env, ...hookEnv });
  expect(texts).toEqual({ "mine.txt": "mine" });
  expect(history[0].paths).toEqual(["mine.txt"]);
  expect(plainGit(root, ["ls-files"], hookEnv)).toBe("theirs.txt\n");
  expect([...LOCAL_VARIABLES, "GIT_CONFIG_COUNT", "GIT_CONFIG_PARAMETERS"]).toEqual(
    expect.arrayContaining(other.git("rev-parse", "--local-env-vars").split("\n")),
  );
});

it.each([
  [
    "GIT_CONFIG_COUNT",
    (ignore, monitor) => ({
      GIT_CONFIG_COUNT: "2",
      GIT_CONFIG_KEY_0: "core.excludesFile",
      GIT_CONFIG_VALUE_0: ignore,
      GIT_CONFIG_KEY_1: "core.fsmonitor",
      GIT_CONFIG_VALUE_1: monitor,
    }),
  ],
  [
    "GIT_CONFIG_PARAMETERS",
    (ignore, monitor) => ({
      GIT_CONFIG_PARAMETERS: `'core.excludesFile=${ignore}' 'core.fsmonitor=${monitor}'`,
    }),
  ],
])("keeps the settings in %s, except one that runs a program", async (_name, makeVariables) => {
  const { root, write } = createTestRepo({ "a.txt": "a" });
  write({ "private.txt": "private" });
  const monitor = tripwire();
  const variables = makeVariables(join(tempFolder({ ignore: "private.txt" }), "ignore"), monitor.program);

  expect((await readEverything(root, { ...process.env, ...variables })).texts).toEqual({ "a.txt": "a" });
  expect(monitor.ran()).toBe(false);
  plainGit(root, ["status"], variables);
  expect(monitor.ran()).toBe(true);
});

it("blames the environment for settings there that git can't read", async () => {
  const env = { ...process.env, GIT_CONFIG_COUNT: "1" };
  await expect(openRepo(createTestRepo().root, { env })).rejects.toMatchObject({
    remedy: expect.stringContaining("GIT_CONFIG_COUNT"),
  });
});

it("says so when git is missing, and when a folder is in no repository", async () => {
  const folder = tempFolder();
  await expect(openRepo(folder, { env: { PATH: folder } })).rejects.toMatchObject({ code: "GIT_MISSING" });
  await expect(openRepo(folder, { env: process.env })).rejects.toMatchObject({ code: "NOT_A_REPOSITORY" });
});
