import { matchAny, matchInOrder, matchOneWord } from "@gromit/text/internal";
import {
  findCloser,
  getBareName,
  type NamedSpan,
  readArguments,
  type Source,
} from "@gromit/text/internal/source";

const LETTER = /[\w$.\u00c0-\u167f\u3040-\ud7ff]/;
const QUOTED = /"[^"\n]{1,128}"|`[^`\n]{1,128}`|\[[\w ]{1,128}\]/;
/** A name in any dialect's quotes, with its schema. */
export const SQL_NAME = new RegExp(`(?:${LETTER.source}|${QUOTED.source}){1,256}`);

const MODIFIER = matchAny([
  /or\s+(?:replace|alter)|temp(?:orary)?|global|local|unlogged|virtual/,
  /unique|materialized|recursive|constraint|foreign|external|transient/,
  /(?:non)?clustered|fulltext|spatial|sql\s+security\s+\w+/,
  /(?:definer|algorithm) ?= ?\S{1,100}(?: {1,100}'\S{0,3}){0,4}/,
]);
const CREATE = matchInOrder([
  /\bcreate\s+/,
  new RegExp(`(?:(?:${MODIFIER.source})\\s+){0,4}`),
  /(table|view|function|proc(?:edure)?|trigger|index|type|domain|sequence)\s+/,
  /(?:concurrently\s+)?(?:if\s+not\s+exists\s+)?(?!on\s|if\s)/,
]);
const ALTER = /\b(alter)\s+table\s+(?:if\s+exists\s+)?(?:only\s+)?/;
/** A query is named in a comment for sqlc and its like: `-- name: GetUser :one`. */
const NAMED_QUERY = /^--[ \t]*name:[ \t]*([\w-]+)/gm;
const HEAD = new RegExp(`(?:${CREATE.source}|${ALTER.source})(${SQL_NAME.source})`, "gi");

/** What may end a statement, or hide its end. T-SQL needs no semicolon before the next statement. */
const BOUNDARY = matchAny(
  [
    /[;(]|\$\w*\$|\bend\s+(?:if|loop|while|repeat|case)\b/,
    /\b(?:begin(?!\s+tran)|case|end)\b/,
    /^(?:go|\/|delimiter .*)$|^(?:create|alter\s+table)\b/,
  ],
  "gim",
);
const ROUTINES = ["function", "procedure", "trigger"];
const KINDS: Readonly<Record<string, string>> = { proc: "procedure", domain: "type", alter: "alteration" };

const COLUMN = new RegExp(`^${SQL_NAME.source}`);
const ADDED_COLUMN = new RegExp(
  String.raw`\badd\s+(column\s+)?(?:if\s+not\s+exists\s+)?(${SQL_NAME.source})`,
  "gi",
);
const CONSTRAINT = matchOneWord(
  "constraint primary foreign unique check exclude like fulltext spatial period partition",
  "i",
);
/** MySQL's `KEY name (a)`, and not a column that is called `key`. */
const INDEX = /^(?:key|index|projection)\b\s*(?:[\w`"]+\s*)?\((?!\d)|^index \w+ \w+ type /i;

/** What a script creates, and the tables that it alters, each with its new columns. */
export function readSqlDefinitions(source: Source): NamedSpan[] {
  const spans: NamedSpan[] = [];
  let readUpTo = -1;
  for (const { 0: head, 1: created, 2: altered, 3: written = "", index: start } of source.mask.matchAll(
    HEAD,
  )) {
    const name = getBareName(written);
    // What a routine creates as it runs is no part of the schema.
    if (start <= readUpTo || name === "") continue;
    const keyword = (created ?? altered ?? "").toLowerCase();
    const kind = KINDS[keyword] ?? keyword;
    const bodyStart = start + head.length;
    readUpTo = findStatementEnd(source, bodyStart, ROUTINES.includes(kind));
    spans.push({ name, kind, start, end: readUpTo, depth: 0 });
    if (kind === "table") for (const column of readColumns(source, bodyStart)) spans.push(column);
    if (kind === "alteration")
      for (const column of readAddedColumns(source, bodyStart, readUpTo)) spans.push(column);
  }
  return spans.length > 0 ? spans : readNamedQueries(source);
}

function readNamedQueries(source: Source): NamedSpan[] {
  const heads = [...source.text.matchAll(NAMED_QUERY)];
  return heads.map(({ 1: name = "", index: start }, at) => {
    const length = source.mask.slice(start, heads[at + 1]?.index).trimEnd().length;
    return { name, kind: "query", start, end: start + length - 1, depth: 0 };
  });
}

/** The offset of the statement's last character. A routine's body has semicolons of its own. */
function findStatementEnd(source: Source, start: number, isRoutine: boolean): number {
  const { mask } = source;
  const findLastBefore = (end: number) => start + mask.slice(start, end).trimEnd().length - 1;
  let depth = 0;
  BOUNDARY.lastIndex = start;
  for (let match = BOUNDARY.exec(mask); match; match = BOUNDARY.exec(mask)) {
    const token = match[0].toLowerCase();
    if (token === "(") BOUNDARY.lastIndex = findCloser(source, match.index) + 1;
    else if (token === ";" && depth === 0) return match.index;
    else if (token.startsWith("$")) {
      // MySQL scripts end a routine with such a mark, where PostgreSQL's start its body.
      if (!/\b(?:as|do)\s*$/i.test(mask.slice(Math.max(0, match.index - 80), match.index)))
        return match.index;
      // An apostrophe in the body may have hidden the closing mark from the mask.
      const close = source.text.indexOf(match[0], BOUNDARY.lastIndex);
      BOUNDARY.lastIndex = close === -1 ? mask.length : close + token.length;
    } else if (token === "begin" || token === "case") depth += Number(isRoutine);
    else if (/^end(?:\s+case)?$/.test(token)) depth = Math.max(0, depth - 1);
    else if (/^(?:go|\/|delimiter)/.test(token) || (depth === 0 && /^(?:create|alter)/.test(token)))
      return findLastBefore(match.index);
  }
  return findLastBefore(mask.length);
}

function readColumns(source: Source, afterName: number): NamedSpan[] {
  const opening = /\s*(?:on cluster \S{1,100}\s*)?\(/iy;
  opening.lastIndex = afterName;
  if (!opening.test(source.mask)) return [];
  return readArguments(source, opening.lastIndex - 1).flatMap(({ text, offset: start }) => {
    const written = COLUMN.exec(text)?.[0];
    if (!written || CONSTRAINT.test(written) || INDEX.test(text)) return [];
    return [{ name: getBareName(written), kind: "column", start, end: start + text.length - 1, depth: 1 }];
  });
}

function readAddedColumns({ mask }: Source, bodyStart: number, end: number): NamedSpan[] {
  return [...mask.slice(bodyStart, end + 1).matchAll(ADDED_COLUMN)]
    .filter(
      ({ 1: isColumn, 2: written = "" }) =>
        isColumn || !(CONSTRAINT.test(written) || /^(?:key|index|projection)$/i.test(written)),
    )
    .map(({ 0: whole, 2: written = "", index }) => {
      const start = bodyStart + index + whole.length - written.length;
      return { name: getBareName(written), kind: "column", start, end: start, depth: 1 };
    });
}
