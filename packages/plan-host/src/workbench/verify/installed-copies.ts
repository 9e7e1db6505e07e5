// Yarn and pnpm install a `file:` dependency as a copy, so a patch to its folder doesn't reach those who import it.

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { isAbsent } from "@gromit/errors/internal";
import type { FileChange } from "@gromit/patch";
import { foldersAbove, parseLooseJson } from "@gromit/text/internal";

async function readManifest(folder: string): Promise<{ name?: unknown; version?: unknown } | undefined> {
  const text = await readFile(join(folder, "package.json"), "utf8").catch((error) =>
    isAbsent(error) ? undefined : Promise.reject(error),
  );
  return text === undefined ? undefined : Object(parseLooseJson(text));
}

/** Makes each change in the installed copies of its package too. `installed` lists the packages' real folders. */
export async function patchInstalledCopies(
  copy: string,
  changes: readonly FileChange[],
  installed: readonly string[],
): Promise<void> {
  if (installed.length === 0) return;
  for (const { path, to = path, after } of changes) {
    if (after === undefined || to !== path)
      for (const file of await findInstalledFiles(copy, path, installed)) await rm(file, { force: true });
    if (after === undefined) continue;
    for (const file of await findInstalledFiles(copy, to, installed)) {
      await mkdir(dirname(file), { recursive: true });
      await writeFile(file, after);
    }
  }
}

async function findInstalledFiles(
  copy: string,
  path: string,
  installed: readonly string[],
): Promise<string[]> {
  const files: string[] = [];
  for (const folder of foldersAbove(path)) {
    const source = join(copy, folder);
    const { name, version } = (await readManifest(source)) ?? {};
    if (typeof name !== "string") continue;
    const ending = sep + join("node_modules", name);
    for (const candidate of installed.filter((each) => each.endsWith(ending))) {
      const manifest = await readManifest(candidate);
      if (manifest && manifest.version === version)
        files.push(candidate + join(copy, path).slice(source.length));
    }
  }
  return files;
}
