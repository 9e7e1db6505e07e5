import type { NamedDefinition } from "@gromit/fact/contract";
import type { RankingContext } from "../rank/ranking-context.js";
import { findDefiners } from "../signals/words.js";
import { findFilesWithWord } from "./files-with-word.js";
import { findFilesByPath } from "./locate.js";

/** A name that more files have than this points at none of them. */
const MAX_FILES = 3;

/** The files whose paths a short task gives. A report gives many that only took part. */
export function findNamedPaths({ corpus, query, isInside }: RankingContext): string[] {
  if (!query.isShort || query.isOutput) return [];
  const files = query.paths
    .map(({ path }) => findFilesByPath(corpus, path).filter(isInside))
    .filter((namesakes) => namesakes.length === 1);
  return [...new Set(files.flat())].map((file) => corpus.files[file]?.path ?? "");
}

/** The definitions whose names a short task writes as code. */
export function findNamedDefinitions(context: RankingContext): NamedDefinition[] {
  const { corpus, query, wanted, isInside } = context;
  if (query.isOutput) return [];
  const listDefiners = (name: string) =>
    findDefiners(corpus, name).filter((file) => wanted[file] && isInside(file));

  return query.codeNames.flatMap((name) => {
    const ownerName = query.chains.find((chain) => chain.at(-1) === name)?.at(-2);
    const owners = ownerName === undefined ? [] : listDefiners(ownerName);
    const definers = listDefiners(name);
    const owned = definers.filter((file) => owners.includes(file));
    const files = owned.length > 0 ? owned : definers;
    // In `Cart.total`, the cart only says which total is meant.
    const isOwner = query.chains.some((chain) => {
      const member = chain[chain.indexOf(name) + 1];
      return chain.includes(name) && member && listDefiners(member).some((file) => files.includes(file));
    });
    if (isOwner || files.length === 0 || files.length > MAX_FILES) return [];
    const holders = findFilesWithWord(corpus, name).length;
    const owner = owned.length > 0 ? ownerName : undefined;
    return files
      .sort((left, right) => left - right)
      .map((file) => ({ path: corpus.files[file]?.path ?? "", name, owner, holders }));
  });
}
