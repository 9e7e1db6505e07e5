import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { createTestRepo, tempFolder } from "@gromit/testing";
import { expect, it } from "vitest";
import { openRepo } from "../open-repo.js";
import { checkGit } from "./version.js";

/** An environment whose git gives this version, and refuses `--sparse` as those before 2.35 do. */
function pretendVersion(version) {
  const script = `#!/bin/sh
case "$*" in
  *" version") echo "git version ${version}" ;;
  *--sparse*) exit 129 ;;
  *) PATH="$REAL_PATH" exec git "$@" ;;
esac`;
  const folder = tempFolder({ git: script });
  chmodSync(join(folder, "git"), 0o755);
  return { ...process.env, REAL_PATH: process.env.PATH, PATH: `${folder}${delimiter}${process.env.PATH}` };
}

it("refuses to list files with a git that is too old, and names the least version", async () => {
  const repo = await openRepo(createTestRepo().root, { env: pretendVersion("2.34.1") });
  await expect(repo.snapshot()).rejects.toMatchObject({
    code: "GIT_TOO_OLD",
    message: "Gromit needs git 2.35 or later, and found git version 2.34.1.",
  });
});

it.each(["2.35.0", "2.39.3 (Apple Git-146)", "2.100.0.windows.1", "3.0.0"])(
  "accepts git %s",
  async (version) => {
    expect(await checkGit({ env: pretendVersion(version) })).toBe(`git version ${version}`);
  },
);

it.each(["1.99.0", "2.9.5"])("refuses git %s", async (version) => {
  await expect(checkGit({ env: pretendVersion(version) })).rejects.toMatchObject({ code: "GIT_TOO_OLD" });
});
