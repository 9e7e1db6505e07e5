// Every file's hash in one text, each of one length, so that two snapshots can be compared in one step.
import type { RepoFile } from "../contract.js";
import { HASH_LENGTH } from "./read-file.js";

type HashedFiles = readonly Pick<RepoFile, "hash">[];

export function joinHashes(files: HashedFiles): string {
  return files.map(({ hash }) => hash.padEnd(HASH_LENGTH)).join("");
}

export function readHash(joined: string, place: number): string {
  return joined.slice(place * HASH_LENGTH, (place + 1) * HASH_LENGTH).trimEnd();
}

/** What `joinHashes` gives for `files`, from what it gave when only those at `places` were different. */
export function replaceHashes(joined: string, files: HashedFiles, places: readonly number[]): string {
  let replaced = "";
  for (const place of [...new Set(places)].sort((left, right) => left - right)) {
    replaced +=
      joined.slice(replaced.length, place * HASH_LENGTH) + joinHashes(files.slice(place, place + 1));
  }
  return replaced + joined.slice(replaced.length);
}
