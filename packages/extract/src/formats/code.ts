import type { Citation } from "@gromit/fact/contract";
import { findLineNumber } from "@gromit/text/internal";
import type { RepoReader } from "../contract.js";

/** A manifest that is a program, such as a Gemfile. It is searched, and never run. */
export interface Code {
  readonly path: string;
  /** Each match's first group, or all of it, outside comments. */
  findAll(pattern: RegExp): Found[];
  find(pattern: RegExp): Found | undefined;
}

export interface Found {
  readonly text: string;
  readonly evidence: Citation;
}

/**
 * Strings come first, so that the `//` of a URL starts no comment. The second group is what follows an opening
 * mark that is never closed, which may be in a kind of string that isn't known here.
 */
const COMMENTS = {
  "#": /((?<!\\)"(?:[^"\\\n]|\\.)*"|'[^'\n]*')|#\[\[[\s\S]*?\]\]|(#\[\[[\s\S]*)|#.*/g,
  "--": /((?<!\\)"(?:[^"\\\n]|\\.)*"|'[^'\n]*')|--\[\[[\s\S]*?\]\]|(--\[\[[\s\S]*)|--.*/g,
  "//": /((?<!\\)"(?:[^"\\\n]|\\.)*"|'[^'\n]*')|\/\*[\s\S]*?\*\/|(\/\*[\s\S]*)|\/\/.*/g,
};

export async function readCode(
  repo: RepoReader,
  path: string,
  comment: keyof typeof COMMENTS,
): Promise<Code> {
  const source = (await repo.readText(path)) ?? "";
  const text = source.replace(
    COMMENTS[comment],
    (all, literal?: string, unclosed?: string) => literal ?? unclosed ?? all.replace(/.+/g, ""),
  );
  const findAll = (pattern: RegExp) =>
    [...text.matchAll(new RegExp(pattern, `${pattern.flags}g`))].map((match) => ({
      text: match[1] ?? match[0],
      evidence: { path, start_line: findLineNumber(text, match.index) },
    }));
  return { path, findAll, find: (pattern) => findAll(pattern)[0] };
}
