import { getFileName } from "@gromit/text/internal";
import type { Frame } from "../query/frames.js";
import type { Corpus } from "../store/corpus.js";
import { isUnspaced } from "../terms/terms.js";
import { findLongestEnding } from "./locate.js";

/** Each start that is tried may cost a look-up, and a log names thousands of paths. */
const MAX_MENTIONS = 100;
/** Up to five words, with none of the marks that prose and code have between theirs. */
const FILE_NAME = /^[^\s"`=:;,<>*]{1,80}(?: [^\s"`=:;,<>*]{1,80}){0,4}$/;
/** After one of these a name goes on: `my-util.ts` doesn't name `util.ts`. */
const NAME_CHARACTER = /[\w\u00c0-\u1fff.-]/;

/**
 * Text can't tell where `app/(shop)/page.tsx`, `My Scripts/Wall Jump.cs` or a path in a Chinese sentence starts.
 * So each mention becomes the longest run of the text up to its end that some file's path ends with.
 */
export function completePaths(corpus: Corpus, mentions: readonly Frame[]): Frame[] {
  return mentions.map((mention, at) =>
    at < MAX_MENTIONS ? { ...mention, path: completePath(corpus, mention) } : mention,
  );
}

function completePath(corpus: Corpus, { path, before = "" }: Frame): string {
  const written = before + path;
  const known = findLongestEnding(corpus, path) ?? "";
  const writtenName = getFileName(written);
  const nameStart = written.length - writtenName.length;
  const hasNamesake = findLongestEnding(corpus, writtenName) !== undefined;
  for (let start = hasNamesake ? 0 : nameStart; start < written.length - known.length; start++) {
    if (!canStartPath(written, start)) continue;
    const ending = written.slice(start);
    if (start >= nameStart && !FILE_NAME.test(ending)) continue;
    if (findLongestEnding(corpus, ending) === ending) return ending;
  }
  return path;
}

function canStartPath(text: string, at: number): boolean {
  const [previous = " ", first = ""] = [text[at - 1], text[at]];
  // The `.env` of `(old).env` is no name of its own, and nor is the `b.ts` of `a/b.ts`.
  if (first === " " || first === "/" || (first === "." && /[)\]]/.test(previous))) return false;
  if (previous === "/") return text.includes("/", at);
  return !NAME_CHARACTER.test(previous) || isUnspaced(previous);
}
