import { realpath, stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { GromitError, messageOf } from "@gromit/errors";
import { shellQuote } from "@gromit/text";
import type { Environment } from "../contract.js";
import { createGit, outputOf } from "./run-git.js";

const QUESTIONS = ["--show-toplevel", "--git-dir", "--git-common-dir"];

/** Asks git for the work tree around a path, because `.git` may be a file, or elsewhere. */
export async function locate(path: string, env: Environment) {
  // git won't name the work tree from inside `.git`.
  const folder = (await folderAt(resolve(path))).replace(/[\\/]\.git(?:[\\/].*)?$/, "");
  const git = createGit(folder, env);
  const result = await git(["rev-parse", ...QUESTIONS]);

  const foreign = /dubious ownership in repository at '(.*)'/.exec(result.stderr)?.[1];
  if (foreign) {
    throw new GromitError("GIT_FAILED", `git won't read ${foreign}, because another user owns it.`, {
      remedy: `If you trust it, run \`git config --global --add safe.directory ${shellQuote(foreign)}\`.`,
    });
  }
  if (/not a git repository|must be run in a work tree/.test(result.stderr)) {
    throw new GromitError("NOT_A_REPOSITORY", `${folder} is not inside a git work tree.`, {
      remedy: "Point Gromit at a git checkout, or run `git init` there.",
    });
  }

  let answers = outputOf(result).slice(0, -1).split("\n");
  if (answers.length !== QUESTIONS.length) {
    // A path holds a line feed, and rev-parse has no -z.
    answers = await Promise.all(
      QUESTIONS.map(async (ask) => outputOf(await git(["rev-parse", ask])).slice(0, -1)),
    );
  }
  const [root = "", gitDir = "", commonDir = ""] = await Promise.all(
    answers.map((at) => realpath(resolve(folder, at))),
  );
  return { root, gitDir, commonDir };
}

async function folderAt(path: string): Promise<string> {
  try {
    return await realpath((await stat(path)).isDirectory() ? path : dirname(path));
  } catch (error) {
    throw new GromitError("FILE_NOT_FOUND", `${path} can't be opened: ${messageOf(error).split(",")[0]}`, {
      remedy: "Give the path of a git checkout, or of anything inside one.",
      cause: error,
    });
  }
}
