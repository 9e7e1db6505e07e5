import { nameOf } from "@gromit/text";
import type { Corpus } from "../store/corpus.js";

/** A name shared by more files than this points at none of them. */
export const MAX_NAMESAKES = 4;
/** Folders that an installed package's paths lack. */
const SOURCE_ROOT = /^(?:src|lib)$/;

/** The files whose path ends most like this one, which may be absolute, or from an installed copy. */
export function filesAt(corpus: Corpus, path: string): number[] {
  const given = path.split("/").reverse();
  const alike = corpus.filesNamed(nameOf(path)).map((file) => {
    const own = (corpus.files[file]?.path ?? "").split("/").reverse();
    const differs = own.findIndex((part, at) => part !== given[at]);
    if (differs === -1) return { file, depth: own.length + 0.5 };
    // Another package's `utils.py` isn't ours.
    const isForeign = differs === 1 && given.length > 1 && !SOURCE_ROOT.test(own[1] ?? "");
    return { file, depth: isForeign ? 0 : differs };
  });
  const deepest = alike.reduce((most, { depth }) => Math.max(most, depth), 1);
  const files = alike.filter(({ depth }) => depth === deepest).map(({ file }) => file);
  return files.length > MAX_NAMESAKES ? [] : files;
}

/** The file for the longest start of a chain such as `db.models.fields.Field`. */
export function filesOfModule(corpus: Corpus, chain: readonly string[]): number[] {
  for (let length = chain.length; length >= 2; length--) {
    const ending = `/${chain.slice(0, length).join("/")}`;
    const files = corpus
      .filesNamed(chain[length - 1] ?? "")
      .filter((file) => `/${corpus.files[file]?.path}`.replace(/\.\w+$|\/src(?=\/)/g, "").endsWith(ending));
    if (files.length > 0) return files;
  }
  return [];
}
