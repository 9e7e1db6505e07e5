import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { RuleDocument, RuleFileReader } from "../rule-file-reader.js";
import { findImports } from "./markdown.js";

const USUAL_HOPS = 4;
const MAX_IMPORTS = 200;
const PUNCTUATION = ".,;:!?)]*_\"'";
/** `@acme/widgets` and `@param` are words. These could only be meant as files. */
const SURELY_A_FILE = /^(?:\.{1,2}|~)\/|\.(?:mdc?|markdown|txt)$/i;

export interface Imported {
  readonly path: string;
  readonly text: string;
  readonly hash: string;
}

export interface BrokenImport {
  /** The file that has it, which may itself be imported. */
  readonly path: string;
  readonly written: string;
  readonly problem: string;
  readonly isAbsent?: boolean;
  readonly isIgnored?: boolean;
}

/** All that a rule imports, nearest first, each file once. */
export function followImports(
  reader: RuleFileReader,
  rule: RuleDocument,
): { imported: Imported[]; broken: BrokenImport[] } {
  const [imported, broken]: [Imported[], BrokenImport[]] = [[], []];
  const hops = rule.source.importHops ?? USUAL_HOPS;
  const seen = new Set([rule.real]);
  const waiting = [{ path: rule.path, real: rule.real, text: rule.body, depth: 0 }];

  for (const { path, real, text, depth } of waiting) {
    for (const word of findImports(text).slice(0, MAX_IMPORTS)) {
      const written = trimImport(word).replaceAll("\\", "/");
      // Cursor and Kiro name files from the project's folder.
      const bases = [dirname(real), ...(rule.source.isDir ? [join(reader.root, rule.owner)] : [])];
      const location = [word, written]
        .flatMap((name) => bases.map((base) => resolve(base, reader.expand(name))))
        .find(isFile);
      if (!location) {
        if (SURELY_A_FILE.test(written))
          broken.push({ path, written, problem: "there is no such file", isAbsent: true });
        continue;
      }
      const read = reader.read(location, rule);
      if ("problem" in read) {
        broken.push({ path, written, problem: read.problem });
        continue;
      }
      if (seen.has(read.real)) continue;
      const ignored = reader.checkReference({ from: real, to: read.real, owner: rule.owner });
      if (ignored) broken.push({ path, written, problem: ignored, isIgnored: true });
      else if (depth === hops) broken.push({ path, written, problem: `it is over ${hops} imports deep` });
      else if (imported.length === MAX_IMPORTS)
        broken.push({ path, written, problem: `it is past the first ${MAX_IMPORTS}` });
      else {
        seen.add(read.real);
        const found = { path: reader.nameOf(read.real), text: read.body, hash: read.hash };
        imported.push(found);
        waiting.push({ ...found, real: read.real, depth: depth + 1 });
      }
    }
  }
  return { imported, broken };
}

/** Without a link's `#anchor`, or the punctuation of the sentence around it. */
function trimImport(word: string): string {
  const anchor = word.indexOf("#", word.lastIndexOf("/") + 1);
  if (anchor !== -1) return word.slice(0, anchor);
  let end = word.length;
  while (end > 0 && PUNCTUATION.includes(word.charAt(end - 1))) end--;
  return word.slice(0, end);
}

function isFile(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false })?.isFile() === true;
  } catch {
    // A word need not be a possible name.
    return false;
  }
}
