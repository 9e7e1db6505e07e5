import { lstat, readFile } from "node:fs/promises";
import { join } from "node:path";
import { GromitError, hasErrno } from "@gromit/errors/internal";
import { pathProblem } from "@gromit/patch/internal";
import { BINARY, decodeExactly, decodeText } from "@gromit/text/internal";

const MAX_BYTES = 4 * 1024 * 1024;

/** A file's exact text, or undefined if there is none. It refuses one that a patch couldn't write back safely. */
export async function readExactly(root: string, path: string): Promise<string | undefined> {
  const refuse = (problem: string, remedy = "Change it by hand.") =>
    new GromitError("FILE_UNREADABLE", `${path} can't be patched: it ${problem}.`, { remedy });
  const problem = pathProblem(path);
  if (problem) throw refuse(problem);

  const parts = path.split("/");
  for (const at of parts.keys()) {
    const isLast = at === parts.length - 1;
    const stats = await lstat(join(root, ...parts.slice(0, at + 1))).catch((error) =>
      hasErrno(error, "ENOENT") ? undefined : Promise.reject(refuse(`can't be reached (${error.code})`)),
    );
    if (!stats) return undefined;
    // A link could lead out of the repository, or around a lock.
    if (stats.isSymbolicLink())
      throw refuse(isLast ? "is a link" : "is behind a link", "Patch the file by its real path.");
    if (isLast && !stats.isFile()) throw refuse("is not a file");
    if (isLast && stats.size > MAX_BYTES) throw refuse("is over 4 MiB");
  }
  const bytes = await readFile(join(root, path));
  const text = decodeExactly(bytes);
  if (text !== undefined) return text;
  const reason = decodeText(bytes) ? "is not UTF-8 text" : `is ${BINARY}`;
  throw refuse(reason, "Save it as UTF-8, or change it by hand.");
}
