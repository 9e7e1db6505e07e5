import { getBareName } from "@gromit/text/internal/source";
import { getExtension } from "../paths.js";
import { findLine, findMatches, type Source } from "../source/source.js";

export interface TableStatement {
  readonly table: string;
  readonly line: number;
}

const SQL_CREATE = /\bcreate (?:unlogged |virtual )?table\s+(?:if not exists\s+)?([\w."`[\]]+)/gi;

/** By extension, the statements that make or change a table. Each captures the table's name. */
const STATEMENTS = new Map([
  [
    "sql",
    [
      SQL_CREATE,
      /\b(?:alter|drop) table\s+(?:if exists\s+)?(?:only\s+)?([\w."`[\]]+)/gi,
      /\bcreate (?:unique )?index (?:[\w"`]+\s+){0,5}on\s+([\w."`[\]]+)/gi,
    ],
  ],
  [
    "rb",
    [
      /\b(?:create|change|drop)_table[ (][:"'](\w+)/g,
      /\brename_table[ (][:"']\w+["']?, [:"'](\w+)/g,
      /\b(?:add|remove|rename|change)_(?:column|index|reference|foreign_key)\w*[ (][:"'](\w+)/g,
      /\b(?:add|remove)_(?:timestamps|check_constraint|belongs_to)[ (][:"'](\w+)/g,
    ],
  ],
  ["exs", [/(?<![\w.])(?:table|(?:unique_)?index|constraint)[ (]\s*[:"](\w+)/g]],
  [
    "php",
    [
      /\bSchema::(?:create|table|drop|dropIfExists)\(\s*["'](\w+)["']/g,
      /\bSchema::rename\(["']\w+["'], ["'](\w+)["']/g,
    ],
  ],
]);

export function readTableStatements(source: Source): TableStatement[] {
  return (STATEMENTS.get(getExtension(source.path)) ?? [])
    .flatMap((pattern) => findMatches(source, pattern))
    .map(({ 1: written = "", index }) => ({ table: getBareName(written), line: findLine(source, index) }));
}
