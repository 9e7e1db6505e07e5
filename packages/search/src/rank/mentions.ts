import { nameOf } from "@gromit/text";
import type { IndexedFile } from "../contract.js";

/** A name shared by more files than this points at none of them. */
const MAX_NAMESAKES = 3;

/**
 * The files that a query names, each with a share of 1. A mention may be the end of a
 * file's path, or end with it, as an absolute path in a stack trace does.
 */
export function findMentions(
  mentions: readonly string[],
  files: readonly IndexedFile[],
): Map<number, number> {
  const namesakes = new Map(mentions.map((mention): [string, number[]] => [nameOf(mention), []]));
  if (namesakes.size > 0)
    for (const [file, { path }] of files.entries()) namesakes.get(nameOf(path))?.push(file);

  const shares = new Map<number, number>();
  for (const mention of mentions) {
    const candidates = namesakes.get(nameOf(mention)) ?? [];
    const exact = candidates.filter((file) => files[file]?.path === mention);
    const named =
      exact.length > 0 ? exact : candidates.filter((file) => overlaps(mention, files[file]?.path ?? ""));
    if (named.length > MAX_NAMESAKES) continue;
    for (const file of named) shares.set(file, Math.max(shares.get(file) ?? 0, 1 / named.length));
  }
  return shares;
}

function overlaps(mention: string, path: string): boolean {
  return path.endsWith(`/${mention}`) || mention.endsWith(`/${path.replace(/^(?:src|lib)\/(?=.*\/)/, "")}`);
}
