// Cuts the team file by its lines alone, so that a part which isn't YAML costs only itself.
import { splitLines } from "@gromit/text/internal";

export interface Line {
  readonly text: string;
  /** From 1. */
  readonly number: number;
  /** It is a marker of a merge conflict, or stands between two. */
  readonly isInConflict: boolean;
}

/** One item of a list, with the key above it. Or lines that belong to no list, with no key. */
export interface Piece {
  readonly key?: Line;
  readonly lines: readonly Line[];
}

const CONFLICT_START = /^<{7}(?: |$)/;
const CONFLICT_END = /^>{7}(?: |$)/;
export const CONFLICT_MARKER = /^(?:<{7}|\|{7}|={7}|>{7})(?: |$)/;
const DOCUMENT_MARK = /^(?:---|\.\.\.)(?:\s|$)/;
const BLANK_OR_COMMENT = /^\s*(?:#|$)/;
const LIST_ITEM = /^\s*-(?:\s|$)/;
const BARE_KEY = /^\w+: *(?:#.*)?$/;
/** One of these that has lost its indent still belongs to its entry, so that the entry fails whole. */
const ENTRY_KEY = /^(?:id|summary|scope|overrides|defines|kind|run|cwd|content|author|evidence):/i;

export const isBlank = ({ text }: Line) => BLANK_OR_COMMENT.test(text);

export const isOutdented = ({ text }: Line) => ENTRY_KEY.test(text);

export function readLines(text: string): Line[] {
  const texts = splitLines(text);
  // A start with no end is what a half-done resolution leaves, and then only that line is at fault.
  const lastEnd = texts.findLastIndex((line) => CONFLICT_END.test(line));
  let isOpen = false;
  return texts.map((line, at) => {
    if (CONFLICT_START.test(line) && at < lastEnd) isOpen = true;
    const isInConflict = isOpen || CONFLICT_MARKER.test(line);
    if (CONFLICT_END.test(line)) isOpen = false;
    return { text: line, number: at + 1, isInConflict };
  });
}

export function splitDocuments(lines: readonly Line[]): Line[][] {
  const documents: Line[][] = [[]];
  for (const line of lines) {
    if (!DOCUMENT_MARK.test(line.text)) documents.at(-1)?.push(line);
    // Something may follow the mark on its line.
    else documents.push([{ ...line, text: `   ${line.text.slice(3)}` }]);
  }
  return documents.filter((document) => !document.every(isBlank));
}

/** For a document that can't be parsed whole. */
export function splitPieces(document: readonly Line[]): Piece[] {
  const pieces: { key?: Line; lines: Line[] }[] = [];
  let key: Line | undefined;
  let itemIndent = Number.POSITIVE_INFINITY;
  let open: Line[] | undefined;
  for (const line of document) {
    // The lines after a marker show whether the entry before it goes on.
    if (CONFLICT_MARKER.test(line.text)) continue;
    const indent = line.text.length - line.text.trimStart().length;
    // Even a broken entry sets the list's indent, so that the items of its scope aren't taken for entries.
    if (!isBlank(line) && itemIndent === Number.POSITIVE_INFINITY) itemIndent = indent;
    if (BARE_KEY.test(line.text) && !ENTRY_KEY.test(line.text)) {
      [key, itemIndent, open] = [line, Number.POSITIVE_INFINITY, undefined];
    } else if (LIST_ITEM.test(line.text) && indent <= itemIndent) {
      [itemIndent, open] = [indent, [line]];
      pieces.push({ key, lines: open });
    } else if (open && (isBlank(line) || !startsTopKey(line))) {
      open.push(line);
    } else if (!isBlank(line)) {
      open = [line];
      pieces.push({ lines: open });
    }
  }
  return pieces;
}

function startsTopKey({ text }: Line): boolean {
  return /^[^\s#]/.test(text) && !ENTRY_KEY.test(text);
}
