import { GromitError } from "@gromit/errors";
import type { Environment } from "../contract.js";
import { createGit, type Git, requireOutput } from "./run-git.js";

/** The first with `ls-files --sparse`, without which a sparse checkout can't be listed as it is. */
const LEAST = { major: 2, minor: 35 };

/** Resolves to git's line about its version. Rejects if git is missing or too old. */
export function checkGit({ env }: { env: Environment }): Promise<string> {
  return assertSupportedGit(createGit(".", env));
}

export async function assertSupportedGit(git: Git): Promise<string> {
  const line = requireOutput(await git(["version"])).trim();
  const [, major, minor] = (/^git version (\d+)\.(\d+)/.exec(line) ?? []).map(Number);
  if (major === undefined || minor === undefined) return line;
  if (major > LEAST.major || (major === LEAST.major && minor >= LEAST.minor)) return line;
  throw new GromitError(
    "GIT_TOO_OLD",
    `Gromit needs git ${LEAST.major}.${LEAST.minor} or later, and found ${line}.`,
    { remedy: "Upgrade git, or put a newer one first on PATH." },
  );
}
