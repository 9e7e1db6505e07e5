import { join } from "node:path";
import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openRepo } from "../open-repo.js";

it("gives the commit that git does, however the checkout stores it", async () => {
  const { root, git, commit } = createTestRepo();
  const { head } = await openRepo(root, { env: process.env });
  expect(await head()).toBeNull();

  const steps = [
    () => commit("First"),
    () => git("pack-refs", "--all"),
    () => commit("After packing"),
    () => git("switch", "--create", "release/1.0", "HEAD~1"),
    () => git("switch", "--detach", "main"),
    () => commit("Detached"),
    () => git("symbolic-ref", "refs/heads/alias", "refs/heads/main"),
    () => git("symbolic-ref", "HEAD", "refs/heads/alias"),
  ];
  for (const step of steps) {
    step();
    expect(await head(), String(step)).toBe(git("rev-parse", "HEAD"));
  }

  git("switch", "--orphan", "empty");
  expect(await head()).toBeNull();
});

it("gives a linked worktree its own commit", async () => {
  const { git, commit } = createTestRepo();
  const first = commit("First");
  const linked = join(tempFolder(), "linked");
  git("worktree", "add", "-b", "other", linked);
  commit("Second");
  expect(await (await openRepo(linked, { env: process.env })).head()).toBe(first);
});
