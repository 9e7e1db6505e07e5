import type { FactDraft, ListedFile } from "@gromit/fact/contract";
import { createLenientGlobMatcher } from "@gromit/files/internal/glob";
import { foldersAbove, getFolder } from "@gromit/text/internal";
import * as z from "zod";

const texts = z.array(z.string()).default([]);
const scopeSchema = z.object({ paths: texts, globs: texts, except: texts });

/** The paths in a fact's scope. A folder stands for its files where the globs match them all. */
export function listPathsInScope({ data }: Pick<FactDraft, "data">, files: readonly ListedFile[]): string[] {
  const scope = data?.applies_to ? scopeSchema.safeParse(data.applies_to).data : undefined;
  if (!scope || scope.globs.length === 0) return scope?.paths ?? [];
  const matches = createLenientGlobMatcher(scope.globs, scope.except);
  const inside = new Set(files.map(({ path }) => path).filter((path) => matches(path)));
  const mixed = new Set(["."]);
  for (const { path } of files.filter((file) => !inside.has(file.path)))
    for (let folder = getFolder(path); !mixed.has(folder); folder = getFolder(folder)) mixed.add(folder);
  const widest = (path: string) => foldersAbove(path).findLast((folder) => !mixed.has(folder)) ?? path;
  return [...new Set([...scope.paths, ...[...inside].map(widest)])];
}
