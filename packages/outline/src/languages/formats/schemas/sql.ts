import { posix } from "node:path";
import type { FormatUse } from "@gromit/fact/internal";
import { foldersAbove, matchAny, matchInOrder } from "@gromit/text/internal";
import { getBareName, maskSource, matchReferences, SQL } from "@gromit/text/internal/source";
import { type FormatPack, matchUses, toDefinitions, toImports } from "../format-pack.js";
import { readSqlDefinitions, SQL_NAME } from "./sql-definitions.js";

/** How psql, MySQL, SQLite, sqlcmd and SQL*Plus run another script. */
const INCLUDE = /^(?:\\ir?|\\include(?:_relative)?|source|\.read|:r|@@?) ?["']?([\w./-]{1,255}\.sql)\b/gim;

const NAME = new RegExp(`(${SQL_NAME.source})`);
const CONDITION = /\s+(?:if\s+(?:not\s+)?exists\s+)?(?:only\s+)?/;
const BEFORE_TABLE = matchAny([
  /\b(?:from|join|into|references|table|view|truncate(?!\s+table\b))/,
  /(?<!\b(?:on|for|do|before|after|or)\s{1,20})\bupdate/,
]);
const TABLE_USE = matchInOrder([BEFORE_TABLE, CONDITION, NAME], "gi");
/** The table of an index or a trigger. In a join, a column and an operator would follow. */
const TARGET_USE = matchInOrder(
  [/\bon\s+(?:only\s+)?/, NAME, /(?=\s*\(|\s+(?:using|for|begin|when)\b)/],
  "gi",
);
const CALL = /\b(\w+)(?= ?\()/g;
const TYPE_USE = /(?:::|\b(?:type|returns) |^[ \t]+[\w"]+[ \t]+)"?(\w+)/gim;
const DROPPED = matchInOrder(
  [/\b(?:drop|alter)\s+(?:index|trigger|sequence|function|procedure)/, CONDITION, NAME],
  "gi",
);

const USES = [
  { pattern: TABLE_USE, kind: "reference", targetKinds: ["table", "view"] },
  { pattern: TARGET_USE, kind: "reference", targetKinds: ["table", "view"] },
  { pattern: CALL, kind: "call", targetKinds: ["function", "procedure"] },
  { pattern: TYPE_USE, kind: "type", targetKinds: ["type"] },
  {
    pattern: DROPPED,
    kind: "reference",
    targetKinds: ["index", "trigger", "sequence", "function", "procedure"],
  },
] as const;

export const sql: FormatPack = {
  name: "sql",
  version: "1",
  extensions: { sql: "SQL" },
  scan(text) {
    const source = maskSource(text, SQL);
    return {
      definitions: toDefinitions(source, readSqlDefinitions(source)),
      imports: toImports(source, matchReferences(source, [INCLUDE])),
    };
  },
  // Most clients look in the folder that they were started in, which is above the script.
  createResolver:
    (tree) =>
    (from, { specifier }) =>
      foldersAbove(from)
        .map((folder) => posix.join(folder, specifier))
        .filter((path) => path !== from && tree.has(path))
        .slice(0, 1),
  format: {
    readUses,
    isDetail: ({ kind }) => kind === "column" || kind === "alteration" || kind === "query",
  },
};

function readUses(text: string): FormatUse[] {
  const source = maskSource(text, SQL);
  return USES.flatMap(({ pattern, ...use }) =>
    matchUses(source, pattern, { ...use, places: ["file", "nearest"] }),
  ).map((use) => ({ ...use, name: getBareName(use.name) }));
}
