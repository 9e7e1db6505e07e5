import { posix } from "node:path";
import { depthOf, folderOf, nameOf } from "@gromit/text";
import picomatch from "picomatch";
import type { ExtractContext } from "../contract.js";
import { readParsed } from "../formats/parsed.js";
import { isOwn } from "./own-files.js";

interface Globs {
  readonly include: readonly string[];
  readonly exclude?: readonly string[];
}

/**
 * The project's own manifests of one name, and those that they list as members, even among
 * tests or examples. Shallowest first. `workspace` is the manifest that listed one.
 */
export async function readMembers<Content extends object>(
  context: ExtractContext,
  name: string,
  parse: (text: string) => Promise<Content>,
  membersOf: (manifest: Content) => Globs,
): Promise<(Content & { path: string; workspace?: string })[]> {
  const files = context.repo.files.filter(({ path }) => nameOf(path) === name);
  const workspaces: { path: string; lists(path: string): boolean }[] = [];
  const manifests = [];

  for (const file of files.toSorted((left, right) => depthOf(left.path) - depthOf(right.path))) {
    const workspace = workspaces.find(({ lists }) => lists(file.path))?.path;
    const manifest = workspace || isOwn(file) ? await readParsed(context, file.path, parse) : undefined;
    if (!manifest) continue;
    manifests.push({ ...manifest, workspace });
    const { include, exclude = [] } = membersOf(manifest);
    const toManifest = (glob: string) => posix.join(folderOf(file.path), glob, name);
    workspaces.push({
      path: file.path,
      lists: picomatch(include.map(toManifest), { ignore: exclude.map(toManifest) }),
    });
  }
  return manifests;
}
