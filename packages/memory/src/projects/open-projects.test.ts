import { existsSync, readdirSync, renameSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { createTestRepo, tempFolder, writeFiles } from "@gromit/testing";
import { expect, it } from "vitest";
import { openMemory, openProjects } from "../index.js";

function setUp() {
  const home = tempFolder();
  return { home, projects: openProjects({ home }), ...createTestRepo({ "src/a.js": "" }, { name: "api" }) };
}

it("attaches from any path inside, once, under the folder's name", async () => {
  const { projects, root } = setUp();
  const attached = await projects.attach(join(root, "src/a.js"));

  expect(attached).toMatchObject({ name: "api", repo_path: root, missing: false });
  expect(await projects.attach(join(root, "src"))).toEqual(attached);
  await expect(projects.attach(root, { name: "other" })).rejects.toMatchObject({ code: "PROJECT_EXISTS" });
});

it("keeps two repositories with one folder name apart, even when they race", async () => {
  const { projects, root } = setUp();
  const twin = createTestRepo({ "b.js": "" }, { name: "api" });
  await Promise.all([root, twin.root, root, twin.root].map((path) => projects.attach(path)));

  const listed = await projects.list();
  expect(listed.map(({ name }) => name)).toEqual(["api", "api-2"]);
  expect(listed.map(({ repo_path }) => repo_path).sort()).toEqual([root, twin.root].sort());
  await expect(projects.attach(createTestRepo().root, { name: "api" })).rejects.toMatchObject({
    code: "PROJECT_EXISTS",
  });
});

it("refuses a workspace inside the repository, even through a link", async () => {
  const { root } = setUp();
  const link = join(tempFolder(), "link");
  symlinkSync(root, link);

  for (const home of [root, join(root, ".git/gromit"), join(link, "deep/home")]) {
    await expect(openMemory({ repo: root, home })).rejects.toMatchObject({ code: "WORKSPACE_IN_REPO" });
  }
  expect(readdirSync(root)).toEqual([".git", "src"]);
});

it("says how to re-point a moved repository that is asked for by name", async () => {
  const { home, projects, root } = setUp();
  await (await openMemory({ repo: root, home })).doctrine.add({ summary: "Keep me" });
  const moved = join(tempFolder(), "renamed");
  renameSync(root, moved);

  const refusal = (path) => ({
    code: "REPO_MOVED",
    remedy: expect.stringContaining(`gromit project attach ${path} --name api`),
  });
  await expect(openMemory({ project: "api", home })).rejects.toMatchObject(refusal("<new path>"));
  expect(await projects.list()).toMatchObject([{ name: "api", missing: true }]);

  await projects.attach(moved, { name: "api" });
  expect(await (await openMemory({ repo: moved, home })).doctrine.list()).toMatchObject([
    { summary: "Keep me" },
  ]);
});

it.each([true, false])("gives doctrine to no stranger at the old path (committed: %s)", async (committed) => {
  const home = tempFolder();
  const { root } = createTestRepo(committed ? { "a.js": "" } : {}, { name: "api" });
  await (await openMemory({ repo: root, home })).doctrine.add({ summary: "Keep me" });
  renameSync(root, `${root}-old`);
  renameSync(createTestRepo({ "stranger.js": "" }).root, root);

  for (const options of [{ repo: root }, { repo: `${root}-old` }, { project: "api" }]) {
    await expect(openMemory({ ...options, home })).rejects.toMatchObject({ code: "REPO_MOVED" });
  }
  await openProjects({ home }).attach(`${root}-old`, { name: "api" });
  expect(await (await openMemory({ repo: `${root}-old`, home })).doctrine.list()).toHaveLength(1);
  expect(await (await openMemory({ repo: root, home })).doctrine.list()).toEqual([]);
});

it("passes to the main work tree when the attached one is removed", async () => {
  const { home, projects, root, git } = setUp();
  const linked = join(tempFolder(), "linked");
  git("worktree", "add", linked);
  await projects.attach(linked);
  git("worktree", "remove", linked);
  expect((await openMemory({ project: "linked", home })).root).toBe(root);
});

it("refuses a rule for a project that has been detached", async () => {
  const { home, projects, root } = setUp();
  const memory = await openMemory({ repo: join(root, ".git"), home });
  await projects.detach("api");
  await expect(memory.doctrine.add({ summary: "Orphan" })).rejects.toMatchObject({
    code: "PROJECT_NOT_FOUND",
  });
});

it("finds the cell of a hand-written project.json", async () => {
  const { home, root } = setUp();
  writeFiles(home, { "projects/mine/project.json": JSON.stringify({ name: "mine", repo_path: `${root}/` }) });
  expect((await openMemory({ repo: root, home })).project).toBe("mine");
});

it.each([undefined, '{"rules": [{"summary": "x"}]}', "damaged"])(
  "asks before it detaches doctrine: %s",
  async (rules) => {
    const { home, projects, root } = setUp();
    await projects.attach(root);
    if (rules) {
      writeFiles(home, { "projects/api/doctrine/rules.json": rules });
      await expect(projects.detach("api")).rejects.toMatchObject({ code: "CONFIRMATION_NEEDED" });
    }
    await projects.detach("api", { force: rules !== undefined });
    expect(readdirSync(join(home, "projects"))).toEqual([]);
    expect(existsSync(join(root, "src/a.js"))).toBe(true);
  },
);

it("asks before it detaches what another tool keeps in the cell, and passes that to no other repository", async () => {
  const { home, projects, root } = setUp();
  await projects.attach(root);
  writeFiles(home, { "projects/api/plans/p-1.json": "{}" });
  await expect(projects.detach("api")).rejects.toMatchObject({
    code: "CONFIRMATION_NEEDED",
    message: 'Detaching "api" deletes its plans folder.',
  });

  rmSync(root, { recursive: true });
  renameSync(createTestRepo({ "other.js": "" }).root, root);
  await expect(projects.attach(root)).rejects.toMatchObject({ code: "REPO_MOVED" });
});
