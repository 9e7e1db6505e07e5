import { realpathSync, statSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { GromitError, getErrorMessage } from "@gromit/errors/internal";
import { shellQuote } from "@gromit/text";
import type { Environment, Repo } from "../contract.js";
import { createGit, requireOutput } from "./run-git.js";

const QUESTIONS = ["--show-toplevel", "--git-dir", "--git-common-dir"];
const NO_WORK_TREE = /not a git repository|must be run in a work tree|cannot use bare repository/;

export type Location = Pick<Repo, "root" | "gitDir" | "commonDir">;

/** Asks git for the work tree around a path, because `.git` may be a file, or elsewhere. */
export async function locate(path: string, env: Environment): Promise<Location> {
  // Nothing is awaited before git starts, so that a caller can work while it runs.
  const folder = requireFolder(resolve(path));
  const git = createGit(folder, env);
  const result = await git(["rev-parse", ...QUESTIONS]);

  const foreign = /dubious ownership in repository at '(.*)'/.exec(result.stderr)?.[1];
  if (foreign) {
    throw new GromitError("GIT_FAILED", `git won't read ${foreign}, because another user owns it.`, {
      remedy: `If you trust it, run \`git config --global --add safe.directory ${shellQuote(foreign)}\`.`,
    });
  }
  // git won't name the work tree from inside `.git`, unless the folder is a linked worktree kept there.
  const dotGit = `${folder}${sep}`.lastIndexOf(`${sep}.git${sep}`);
  if (dotGit !== -1 && NO_WORK_TREE.test(result.stderr)) return locate(folder.slice(0, dotGit + 1), env);
  if (NO_WORK_TREE.test(result.stderr)) {
    throw new GromitError("NOT_A_REPOSITORY", `${folder} is not inside a git work tree.`, {
      remedy: "Point Gromit at a git checkout, or run `git init` there.",
    });
  }

  let answers = requireOutput(result).slice(0, -1).split("\n");
  if (answers.length !== QUESTIONS.length) {
    // A path holds a line feed, and rev-parse has no -z.
    answers = await Promise.all(
      QUESTIONS.map(async (ask) => requireOutput(await git(["rev-parse", ask])).slice(0, -1)),
    );
  }
  const [root = "", gitDir = "", commonDir = ""] = answers.map((at) =>
    realpathSync.native(resolve(folder, at)),
  );
  return { root, gitDir, commonDir };
}

function requireFolder(path: string): string {
  try {
    return realpathSync.native(statSync(path).isDirectory() ? path : dirname(path));
  } catch (error) {
    throw new GromitError(
      "FILE_NOT_FOUND",
      `${path} can't be opened: ${getErrorMessage(error).split(",")[0]}`,
      {
        remedy: "Give the path of a git checkout, or of anything inside one.",
        cause: error,
      },
    );
  }
}
