// Code often gives a message a name in one place, and shows or throws it where only that name is.
import { getFolder, matchAny } from "@gromit/text/internal";
import { getPathStem } from "../terms/terms.js";
import type { ExactSources, ScoredLine } from "./holders.js";
import { listHoldersOfKey, SEVERAL_WORDS } from "./key-holders.js";
import { findStrings, isComment } from "./source-lines.js";

/** How far above its text a name may stand. */
const LINES_ABOVE = 2;
const MAX_WRAPPERS = 4;
/** What may stand between a name and its text: a call's start, a code as its first argument, or a string's prefix. */
const WRAPPER = /(?:(?:new )?\b[\w.:]{1,60}\(|["'][\w-]{1,80}["'],|(?<!\w)[fr])$/;
/** After `?` it is a branch of a condition, and before `=>` without quotes a function's parameter. */
const NAME_AND_SIGN =
  /(?<![\w-]|\? [\w.]{0,80})([A-Za-z][\w-]{2,80})(?:["'] {0,40}=>|["']?(?:: [\w&' ]{1,30})? {0,40}(?::|:?=))$/;
const ASSIGNMENT_START = String.raw`^\s*(?:(?:export|const|let|var) |\w+\.){0,2}["']?`;
const IMPORT = /^\s*(?:import|from|use) |\brequire\(/;
const LONE_NAME = /^\s*\w+,?\s*$/;
const OPENS_LIST_OF_NAMES = matchAny([/\{\s*$/, /\bimport \(\s*$/]);
const MEMBER_OF_TYPE = /^\s*\| |\|\s*$/;

/**
 * The lines that use the name which a text is given, as in `ErrBusy = errors.New("…")` or `too_short: _("…")`.
 * None if that name is also given to something else than the lines `ofText`, as a field's or a local variable's is.
 */
export async function findUsesOfName(
  sources: ExactSources,
  origin: ScoredLine,
  ofText: readonly ScoredLine[],
): Promise<ScoredLine[]> {
  const name = readName(await sources.readLines(origin.file), origin);
  if (name === undefined || !SEVERAL_WORDS.test(name)) return [];
  // A name is only letters, digits, underscores and hyphens, so nothing in it needs escaping.
  const written = new RegExp(String.raw`(?<![\w-])${name}(?![\w-])`);
  const assigned = new RegExp(`${ASSIGNMENT_START}${name}["']? *(?::|=(?!=))`);

  const found: ScoredLine[] = [];
  for (const file of listHoldersOfKey(sources, name)) {
    const lines = await sources.readLines(file);
    const isAtText = (line: number) =>
      ofText.some((own) => own.file === file && line <= own.line && own.line - line <= LINES_ABOVE);
    const mentions = lines
      .flatMap((code, at) =>
        written.test(code) ? [{ code, line: at + 1, isImport: isImported(lines, at) }] : [],
      )
      .filter(({ code, line }) => !isComment(code) && !MEMBER_OF_TYPE.test(code) && !isAtText(line));
    const uses = mentions.filter(({ isImport }) => !isImport);
    if (uses.some(({ code }) => assigned.test(code))) return [];

    const isInSight = uses.length < mentions.length || (await seesFile(sources, file, origin.file));
    for (const { code, line } of uses) {
      if (isInSight || isNearby(sources, { file, code, name, origin: origin.file }))
        found.push({ file, line, text: name, score: 1 });
    }
  }
  return found;
}

function readName(lines: readonly string[], { line, text }: ScoredLine): string | undefined {
  const own = lines[line - 1] ?? "";
  const start = findStrings(own).find((string) => string.text.includes(text.split(" ")[0] ?? ""))?.start;
  if (start === undefined) return undefined;
  const above = lines.slice(Math.max(0, line - 1 - LINES_ABOVE), line - 1);
  let lead = [...above, own.slice(0, start - 1)].join(" ");
  for (let count = 0; count < MAX_WRAPPERS; count++) lead = lead.trimEnd().replace(WRAPPER, "");
  return NAME_AND_SIGN.exec(lead.trimEnd())?.[1];
}

/** A name on a line of its own may be an argument too. */
export function isImported(lines: readonly string[], at: number): boolean {
  let opening = at;
  while (opening > 0 && LONE_NAME.test(lines[opening] ?? "")) opening--;
  return (opening === at ? IMPORT : OPENS_LIST_OF_NAMES).test(lines[opening] ?? "");
}

async function seesFile(
  { getPath, importsOf }: ExactSources,
  file: number,
  origin: number,
): Promise<boolean> {
  if (file === origin) return true;
  const imported = (await importsOf?.(getPath(file))) ?? [];
  return imported.includes(getPath(origin)) || imported.includes(getFolder(getPath(origin)));
}

/** With no import, a name is known in its own package, or after its file's, as in Laravel's `__("shop.empty")`. */
function isNearby(
  { getPath }: ExactSources,
  { file, code, name, origin }: { file: number; code: string; name: string; origin: number },
): boolean {
  if (code.includes(`${getPathStem(getPath(origin))}.${name}`)) return true;
  return getFolder(getPath(file)) === getFolder(getPath(origin)) && !code.includes(`.${name}`);
}
