import { existsSync } from "node:fs";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { Spec } from "@gromit/contextpkt";
import { GromitError, getErrorMessage } from "@gromit/errors/internal";
import { redactSecrets } from "@gromit/repo/internal";
import { BINARY, decodeText } from "@gromit/text/internal";
import type { PathResolver } from "./paths.js";

const MAX_BYTES = 1024 * 1024;
/** The files in which Kiro, Spec Kit, OpenSpec and their like keep what a list of tasks cites. */
const SIBLING = /^(?:requirements|bugfix|spec|prd|proposal|design|plan|research|data-model)\.md$/i;

/** A spec may be ignored by git, or lie outside the repository, in which case only its name is shown. */
export async function readSpec(
  typed: string,
  paths: PathResolver,
  warn: (message: string) => void,
): Promise<Spec> {
  const file = paths.absolute(typed).find(existsSync);
  if (!file) {
    throw new GromitError("FILE_NOT_FOUND", `The spec ${typed} was not found.`, {
      remedy: "Give its path from the current folder, or from the repository's root.",
    });
  }
  try {
    const stats = await stat(file);
    if (stats.isDirectory()) throw new Error("it is a folder");
    if (stats.size > MAX_BYTES) throw new Error("it is over 1 MiB");
    const decoded = decodeText(await readFile(file));
    if (!decoded) throw new Error(`it is ${BINARY}`);
    if (decoded.text.trim() === "") throw new Error("it is empty");
    if (decoded.lossy)
      warn(`${typed} is not valid UTF-8 or UTF-16, so some of its characters were replaced.`);
    return { path: paths.inRepo(file) ?? basename(file), text: redactSecrets(decoded.text) };
  } catch (error) {
    throw new GromitError("FILE_UNREADABLE", `The spec ${typed} can't be used: ${getErrorMessage(error)}.`, {
      remedy: "Give a Markdown or plain text file.",
      cause: error,
    });
  }
}

/** The spec's companions in its folder. One that can't be read is passed over, since the user didn't name it. */
export async function readSiblings(typed: string, paths: PathResolver): Promise<Spec[]> {
  const file = paths.absolute(typed).find(existsSync);
  if (!file) return [];
  const entries = await readdir(dirname(file), { withFileTypes: true }).catch(() => []);
  // A link could lead out of the repository.
  const names = entries.filter((entry) => entry.isFile() && SIBLING.test(entry.name)).map(({ name }) => name);
  const others = names.filter((name) => name !== basename(file)).sort();
  const siblings = await Promise.all(
    others.map((name) => readSpec(join(dirname(file), name), paths, () => {}).catch(() => [])),
  );
  return siblings.flat();
}
