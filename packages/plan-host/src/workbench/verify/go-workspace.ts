import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { dirname, isAbsolute, join, resolve } from "node:path";
import type { Machine } from "../../contract.js";
import { type Relocation, relocateText } from "./relocate.js";

/** A word that is `.` or `..`, or starts with one of them and a slash. */
const RELATIVE_PATH = /(?<=^|[\s"(])\.\.?(?:\/[^\s")]*)?(?=[\s")]|$)/g;

/**
 * Go looks for `go.work` above the repository too. Without it, the copy's modules would import each other's
 * published versions. Resolves to a copy of such a file that uses the copy's modules, if there is one.
 */
export async function copyOuterGoWorkspace(
  cwd: string,
  { GOWORK }: Machine["env"],
  relocation: Relocation,
): Promise<string | undefined> {
  const file = GOWORK || findUpwards(cwd, "go.work");
  if (!file || !isAbsolute(file) || !existsSync(file) || relocateText(file, relocation) !== file)
    return undefined;
  const text = await readFile(file, "utf8");
  const absolute = text.replace(RELATIVE_PATH, (path) => resolve(dirname(file), path));
  const target = join(dirname(relocation.copy), "go.work");
  await writeFile(target, relocateText(absolute, relocation));
  return target;
}

function findUpwards(folder: string, name: string): string | undefined {
  if (existsSync(join(folder, name))) return join(folder, name);
  return dirname(folder) === folder ? undefined : findUpwards(dirname(folder), name);
}
