import { readFile, realpath, stat } from "node:fs/promises";
import { basename, isAbsolute, join, relative, sep } from "node:path";
import { isAbsent, messageOf, type Warn } from "@gromit/errors";
import { decodeText } from "@gromit/text";

const PROSE = /\.(?:md[cx]?|markdown|txt|rst|\w+rules)$/i;
const MAX_BYTES = 4 * 1024 * 1024;

/** The path from `root`, with forward slashes, or undefined if it lies outside. */
export function insideOf(root: string, absolute: string): string | undefined {
  const path = relative(root, absolute).split(sep).join("/");
  return path === ".." || path.startsWith("../") || isAbsolute(path) ? undefined : path;
}

/** Undefined for what is absent or is no file. One that can't be used also costs a warning. */
export async function readRule(root: string, path: string, warn?: Warn): Promise<string | undefined> {
  try {
    const file = await realpath(join(root, path));
    if (insideOf(await realpath(root), file) === undefined)
      throw new Error("it is a link that leaves the project");
    // A link could otherwise put an ignored `.env` into a packet.
    if (basename(file) !== basename(path) && !PROSE.test(file))
      throw new Error("it is a link to a file that isn't prose");
    const stats = await stat(file);
    if (!stats.isFile()) return undefined;
    if (stats.size > MAX_BYTES) throw new Error(`it is over ${MAX_BYTES / 2 ** 20} MiB`);
    const decoded = decodeText(await readFile(file));
    if (!decoded) throw new Error("it is not text");
    return decoded.text;
  } catch (error) {
    if (!isAbsent(error))
      warn?.({ code: "FILE_SKIPPED", message: `${path} was not read: ${messageOf(error)}.`, path });
    return undefined;
  }
}
