import { posix } from "node:path";
import { depthOf, folderOf, isWithin, nameOf } from "@gromit/text";
import picomatch from "picomatch";
import type { ExtractContext } from "../../contract.js";
import { parseJson } from "../../formats/json.js";
import { type Parsed, readParsed, textsAt, valueAt } from "../../formats/parsed.js";
import { parseYaml } from "../../formats/yaml.js";
import { ownFiles } from "../own-files.js";

/** The project's own manifests, and the members of its workspaces wherever they are. Shallowest first. */
export async function readManifests(context: ExtractContext): Promise<Parsed[]> {
  const own = ownFiles(context.repo, "package.json");
  const paths = context.repo.files.map(({ path }) => path).filter((path) => nameOf(path) === "package.json");
  const manifests: Parsed[] = [];
  const workspaces: { folder: string; isMember(path: string): boolean }[] = [];

  for (const path of paths.sort((left, right) => depthOf(left) - depthOf(right))) {
    // One among another package's sources is a template that it hands out.
    const isOwn =
      own.includes(path) &&
      !manifests.some(
        (outer) => outer.path !== "package.json" && isWithin(path, `${folderOf(outer.path)}/src`),
      );
    if (!isOwn && !workspaces.some(({ isMember }) => isMember(path))) continue;
    const manifest = await readParsed(context, path, parseJson);
    if (!manifest) continue;
    manifests.push(manifest);
    const folder = folderOf(path);
    const pnpm = await readParsed(context, posix.join(folder, "pnpm-workspace.yaml"), parseYaml);
    const stated = valueAt(manifest.value, "workspaces", "packages") ?? manifest.value.workspaces;
    const globs = pnpm ? textsAt(pnpm.value, "packages") : textsAt(stated);
    if (globs.length > 0) workspaces.push({ folder, isMember: memberMatcher(folder, globs) });
  }
  return manifests;
}

function memberMatcher(folder: string, globs: readonly string[]): (path: string) => boolean {
  const toManifest = (glob: string) => posix.join(folder, glob.replace(/^!/, ""), "package.json");
  const ignore = ["**/node_modules/**", ...globs.filter((glob) => glob.startsWith("!")).map(toManifest)];
  return picomatch(globs.filter((glob) => !glob.startsWith("!")).map(toManifest), { ignore });
}
