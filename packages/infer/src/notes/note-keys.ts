// The keys by which the index finds a note.
import type { NoteCitation, StoredNote } from "@gromit/fact/contract";
import { collectStems, getFileName } from "@gromit/text/internal";
import { readWording } from "./rewording.js";
import { listCodeNames } from "./telling-stems.js";

export const stemKey = (stem: string) => `stem ${stem}`;
export const codeNameKey = (name: string) => `name ${name.toLowerCase()}`;
export const meaningKey = (meaning: string) => `meaning ${meaning}`;
export const pathKey = (path: string) => `path ${path}`;

// These find a note from the file that its lines have moved to.
export const fileHashKey = (hash: string) => `hash ${hash}`;
export const fileNameKey = (path: string) => `file ${getFileName(path)}`;

export function listNoteKeys({ content, evidence, former_evidence = [] }: StoredNote): Set<string> {
  return new Set([
    meaningKey(readWording(content).meaning),
    ...[...collectStems(content)].map(stemKey),
    ...listCodeNames(content).map(codeNameKey),
    ...[...evidence, ...former_evidence].flatMap(listCitationKeys),
  ]);
}

/** The lines by which a note is found in a file that it has never cited. */
export function listNoteLines({ evidence, former_evidence = [] }: StoredNote): Set<string> {
  return new Set([...evidence, ...former_evidence].flatMap(({ anchor }) => anchor?.longest_line ?? []));
}

function listCitationKeys({ path, anchor }: NoteCitation): string[] {
  if (!anchor) return [pathKey(path)];
  // Many files share a name, so it serves only where no line does.
  return [pathKey(path), fileHashKey(anchor.file_hash), ...(anchor.longest_line ? [] : [fileNameKey(path)])];
}
