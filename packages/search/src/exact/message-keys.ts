// A message is often written once, under a name, and shown or thrown where only that name is.
import { matchAny } from "@gromit/text/internal";
import { Reader } from "../match/reader.js";
import { parseQuery } from "../query/parse-query.js";
import { type ExactSources, listLikelyHolders, listParts, type ScoredLine } from "./holders.js";
import { findPromisingLines } from "./promising-lines.js";
import { findStrings, isComment } from "./source-lines.js";

const MAX_FILES = { scanned: 100, read: 12 };
/** How far above its text a name may stand. */
const LINES_ABOVE = 2;
const MAX_KEY_PARTS = 5;
const MAX_WRAPPERS = 4;
/** What may stand between a name and its text: a call's start, a code as its first argument, or a string's prefix. */
const WRAPPER = /(?:(?:new )?\b[\w.:]{1,60}\(|["'][\w-]{1,80}["'],|(?<!\w)[fr])$/;
const NAME_AND_SIGN = /(?<![\w-])([A-Za-z][\w-]{2,80})["']?(?:: [\w&' ]{1,30})? {0,40}(?::|=>|:?=)$/;
/** A plain word, such as `message` or `title`, is many things' name. */
const SEVERAL_WORDS = /[a-z\d][A-Z]|[_.-]/;
const ASSIGNMENT_START = String.raw`^\s*(?:(?:export|const|let|var) |\w+\.){0,2}["']?`;
/** Such a line only brings a name in, passes it on, or lists it in a type. */
const IMPORTS = matchAny([/^\s*(?:import|from|use) |\brequire\(/, /^\s*\| |\|$/, /^\s*\w+,?\s*$/]);

/** A key has no other character that means something in a pattern. */
const escapeDots = (key: string) => key.replaceAll(".", "\\.");

/** The name that a text in code is given to, as in `ErrBusy = errors.New("…")` or `too_short: _("…")`. */
export function readNameOfText(lines: readonly string[], { line, text }: ScoredLine): string | undefined {
  const own = lines[line - 1] ?? "";
  const start = findStrings(own).find((string) => string.text.includes(text.split(" ")[0] ?? ""))?.start;
  if (start === undefined) return undefined;
  let lead = [...lines.slice(Math.max(0, line - 1 - LINES_ABOVE), line - 1), own.slice(0, start - 1)].join(
    " ",
  );
  for (let count = 0; count < MAX_WRAPPERS; count++) lead = lead.trimEnd().replace(WRAPPER, "");
  return NAME_AND_SIGN.exec(lead.trimEnd())?.[1];
}

/** The lines of code that have a text's key. Code may name all the tables that the key is in, or only the inner ones. */
export async function findKeyLines(
  sources: ExactSources,
  keyPath: readonly string[],
  ofText: readonly ScoredLine[],
): Promise<ScoredLine[]> {
  const spellings = keyPath.map((_, at) => keyPath.slice(at).join(".")).slice(-MAX_KEY_PARTS);
  for (const key of spellings.filter((each) => SEVERAL_WORDS.test(each))) {
    // With a dot before it, it would be the end of a key in another table.
    const before = keyPath.length > 1 ? String.raw`[\w.-]` : String.raw`[\w-]`;
    const written = new RegExp(String.raw`(?<!${before})${escapeDots(key)}(?![\w-])`);
    const found = await findUses(sources, { key, written, ofText });
    if (found.length > 0) return found;
  }
  return [];
}

/** None if the name is also given to something else than the text, as a field's or a local variable's is. */
async function findUses(
  sources: ExactSources,
  { key, written, ofText }: { key: string; written: RegExp; ofText: readonly ScoredLine[] },
): Promise<ScoredLine[]> {
  const assigned = new RegExp(`${ASSIGNMENT_START}${escapeDots(key)}["']? *(?::|=(?!=))`);
  const found: ScoredLine[] = [];
  for (const file of listHoldersOfKey(sources, key)) {
    const ownLines = ofText.filter((each) => each.file === file).map(({ line }) => line);
    for (const [at, line] of (await sources.readLines(file)).entries()) {
      if (!written.test(line) || isComment(line) || IMPORTS.test(line)) continue;
      const isAtText = ownLines.some((own) => at < own && own - at - 1 <= LINES_ABOVE);
      if (isAtText) continue;
      if (assigned.test(line)) return [];
      found.push({ file, line: at + 1, text: key, score: 1 });
    }
  }
  return found;
}

/** The files that have all of a key's terms on one line. None if they are too many to read. */
function listHoldersOfKey(sources: ExactSources, key: string): number[] {
  const terms = listParts(key);
  const reader = new Reader(sources.context.corpus, parseQuery(key.replace(/[.-]/g, " ")));
  const places = new Set(terms.map((term) => reader.vocabulary.placeOf(term)).filter((place) => place !== 0));
  const holders = listLikelyHolders(sources, { terms, least: terms.length, limit: MAX_FILES.scanned }).filter(
    (file) => findPromisingLines(reader, file, places, places.size).lines.length > 0,
  );
  return holders.length > MAX_FILES.read ? [] : holders;
}
