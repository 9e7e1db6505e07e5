import { createTestRepo, pretendGitVersion } from "@gromit/testing";
import { expect, it } from "vitest";
import { openRepo } from "../open-repo.js";
import { checkGit } from "./version.js";

it("refuses to list files with a git that is too old, and names the least version", async () => {
  const repo = await openRepo(createTestRepo().root, { env: pretendGitVersion("2.34.1") });
  await expect(repo.snapshot()).rejects.toMatchObject({
    code: "GIT_TOO_OLD",
    message: "Gromit needs git 2.35 or later, and found git version 2.34.1.",
  });
});

it.each(["2.35.0", "2.39.3 (Apple Git-146)", "2.100.0.windows.1", "3.0.0"])(
  "accepts git %s",
  async (version) => {
    expect(await checkGit({ env: pretendGitVersion(version) })).toBe(`git version ${version}`);
  },
);

it.each(["1.99.0", "2.9.5"])("refuses git %s", async (version) => {
  await expect(checkGit({ env: pretendGitVersion(version) })).rejects.toMatchObject({ code: "GIT_TOO_OLD" });
});
