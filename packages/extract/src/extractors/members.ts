import { posix } from "node:path";
import type { SourceFile } from "@gromit/fact";
import { createGlobMatcher } from "@gromit/files/glob";
import { getDepth, getFileName, getFolder } from "@gromit/text/internal";
import type { ExtractContext } from "../contract.js";
import { readParsed } from "../formats/parsed.js";
import { isOwn } from "./own-files.js";

interface Globs {
  readonly include: readonly string[];
  readonly exclude?: readonly string[];
}

/** One ecosystem's manifest. */
export interface ManifestKind<Content> {
  readonly name: string;
  parse(text: string): Promise<Content>;
  /** The folders, from its own, of the members that it lists. */
  membersOf(manifest: Content & { path: string }): Globs | Promise<Globs>;
  /** Whether one that no workspace lists is someone else's, given the paths of those taken so far. */
  isStray?(path: string, taken: ReadonlySet<string>): boolean;
}

/**
 * The project's own manifests of one kind, and those that they list as members, even among
 * tests or examples. Shallowest first. `workspace` is the manifest that listed one.
 */
export async function readMembers<Content extends object>(
  context: ExtractContext,
  { name, parse, membersOf, isStray }: ManifestKind<Content>,
): Promise<(Content & { path: string; workspace?: string })[]> {
  const files = context.repo.files.filter(({ path }) => getFileName(path) === name);
  const taken = new Set<string>();
  const workspaces: { path: string; lists(member: string): boolean }[] = [];
  const standsAlone = (file: SourceFile) => isOwn(file) && !isStray?.(file.path, taken);
  const manifests = [];
  for (const file of files.toSorted((left, right) => getDepth(left.path) - getDepth(right.path))) {
    const workspace = workspaces.find(({ lists }) => lists(file.path))?.path;
    const manifest = workspace || standsAlone(file) ? await readParsed(context, file.path, parse) : undefined;
    if (!manifest) continue;
    manifests.push({ ...manifest, workspace });
    const { include, exclude = [] } = await membersOf(manifest);
    taken.add(file.path);
    if (include.length === 0) continue;
    const toManifest = (glob: string) => posix.join(getFolder(file.path), glob, name);
    const isListed = createGlobMatcher(include.map(toManifest));
    const isExcluded = createGlobMatcher(exclude.map(toManifest));
    workspaces.push({ path: file.path, lists: (member) => isListed(member) && !isExcluded(member) });
  }
  return manifests;
}
