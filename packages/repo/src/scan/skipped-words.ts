import type { RepoFile } from "../contract.js";
import { readBytes } from "./read-file.js";

/** A larger file isn't read even for this, and counts as holding any word. */
const MAX_SEARCHED_BYTES = 32 * 1024 * 1024;

/** Whether a file that is too large or too dense to index may hold one of some words. None of its text is given. */
export function mayHoldWords(root: string, { path, size }: RepoFile, words: readonly string[]): boolean {
  if (words.length === 0 || size > MAX_SEARCHED_BYTES) return words.length > 0;
  try {
    const bytes = readBytes(root, path);
    return words.some((word) => bytes.includes(word));
  } catch {
    return true;
  }
}
