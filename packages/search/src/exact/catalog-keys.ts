import { hasBetween } from "@gromit/text/internal";
import { listKeyPaths } from "./catalog-entries.js";
import type { ExactSources, ScoredLine } from "./holders.js";
import { listHoldersOfKey, SEVERAL_WORDS } from "./key-holders.js";
import { isComment } from "./source-lines.js";

const MAX_KEY_PARTS = 5;
/** Android and Flutter make code of a catalog, in which a key is a member: `R.string.cart_empty`. */
const COMPILED_FORMAT = /\.(?:xml|arb)$/;
/** Rails puts all of a catalog in a table that is named after its language. */
const LANGUAGE_TAG = /^[a-z]{2}(?:[-_][A-Za-z]{2,4})?$/;
const AROUND = {
  // A key may follow its catalog's name, as in `t("common:cart.empty")`.
  string: { before: /["'`:]/, after: /["'`]/ },
  member: { before: /[./]/, after: /^\W?$/ },
};

/** The lines of code that have the key of a catalog's entry. */
export async function findUsesOfEntry(sources: ExactSources, entry: ScoredLine): Promise<ScoredLine[]> {
  const isCompiled = COMPILED_FORMAT.test(sources.getPath(entry.file));
  const around = isCompiled ? AROUND.member : AROUND.string;
  for (const path of listKeyPaths(await sources.readLines(entry.file), entry.line)) {
    for (let start = Math.max(0, path.length - MAX_KEY_PARTS); start < path.length; start++) {
      const table = start === 1 && LANGUAGE_TAG.test(path[0] ?? "") ? undefined : path[start - 1];
      const found = await findKey(sources, { key: path.slice(start).join("."), table, around });
      if (found.length > 0) return found;
    }
  }
  return [];
}

interface Spelling {
  readonly key: string;
  /** The table that the key leaves out. A file must name it, as `useTranslations("cart")` does. */
  readonly table?: string;
  readonly around: typeof AROUND.string;
}

async function findKey(sources: ExactSources, { key, table, around }: Spelling): Promise<ScoredLine[]> {
  if (!SEVERAL_WORDS.test(key)) return [];
  const found: ScoredLine[] = [];
  for (const file of listHoldersOfKey(sources, key)) {
    const lines = await sources.readLines(file);
    if (table && !lines.some((line) => hasBetween(line, table, { before: /["'`.]/, after: /["'`]/ })))
      continue;
    for (const [at, line] of lines.entries()) {
      if (hasBetween(line, key, around) && !isComment(line))
        found.push({ file, line: at + 1, text: key, score: 1 });
    }
  }
  return found;
}
