// The keys by which the index finds a note.
import type { NoteCitation, StoredNote } from "@gromit/fact/contract";
import { collectStems, getFileName } from "@gromit/text/internal";
import { readWording } from "./rewording.js";
import { listCodeNames } from "./telling-stems.js";

export const stemKey = (stem: string) => `stem ${stem}`;
export const codeNameKey = (name: string) => `name ${name}`;
export const claimsKey = (claims: string) => `claims ${claims}`;
export const pathKey = (path: string) => `path ${path}`;

// These find a note from the file that its lines have moved to.
export const lineKey = (line: string) => `line ${line}`;
export const fileHashKey = (hash: string) => `hash ${hash}`;
export const fileNameKey = (path: string) => `file ${getFileName(path)}`;

export function listNoteKeys({ content, evidence, former_evidence = [] }: StoredNote): Set<string> {
  return new Set([
    claimsKey(readWording(content).claims),
    ...[...collectStems(content)].map(stemKey),
    ...listCodeNames(content).map(codeNameKey),
    ...[...evidence, ...former_evidence].flatMap(listCitationKeys),
  ]);
}

function listCitationKeys({ path, anchor }: NoteCitation): string[] {
  if (!anchor) return [pathKey(path)];
  if (anchor.longest_line) return [pathKey(path), lineKey(anchor.longest_line)];
  return [pathKey(path), fileHashKey(anchor.file_hash), fileNameKey(path)];
}
