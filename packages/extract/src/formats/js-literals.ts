import type { Table } from "@gromit/text";
import { findLineNumber, getTable } from "@gromit/text/internal";

const STRING = /(?<!\\)(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\[\s\S])*`)/.source;
const PATTERN = /(?<=[(,:=[]\s{0,20})\/(?:[^/\\\n]|\\.)+\//.source;
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/.source;
const TOKEN = new RegExp(`${COMMENT}|(${STRING}|${PATTERN}|[\\w$]+|\\.\\.\\.|\\S)`, "g");
const CLOSERS = [")", "]", "}"];
const LIMITS = { length: 100_000, depth: 60, items: 1000 };

/**
 * The object literals in JavaScript or JSON, each after those inside it, read without running anything.
 * Constants that hold a literal are filled in, and a regular expression reads as `{ pattern }`.
 * Any other expression reads as undefined.
 */
export function objectLiterals(source: string): { value: Table; line: number }[] {
  return readLiterals(source).objects;
}

/** The last list that stands outside any other literal, as that of `export default defineWorkspace([…])` does. */
export function readLastList(source: string): unknown[] | undefined {
  return readLiterals(source).lastList;
}

function readLiterals(source: string) {
  const tokens = [...source.slice(0, LIMITS.length).matchAll(TOKEN)].filter((match) => match[1]);
  const constants = new Map<string, unknown>([
    ["true", true],
    ["false", false],
  ]);
  let lastList: unknown[] | undefined;
  const objects: { value: Table; line: number }[] = [];
  let at = 0;
  let depth = 0;
  const peek = (ahead = 0) => tokens[at + ahead]?.[0] ?? "";
  const isAtEnd = () => at >= tokens.length || CLOSERS.includes(peek());

  function primary(): unknown {
    const token = peek();
    const offset = tokens[at++]?.index ?? 0;
    if (/^["'`]./s.test(token))
      return token.slice(1, -1).replace(/\\(.)/g, (_, letter) => (letter === "n" ? " " : letter));
    if (/^\d+$/.test(token)) return Number(token);
    if (/^\/.+\/$/.test(token)) return { pattern: token.slice(1, -1) };
    if (!"([{".includes(token) || depth > LIMITS.depth) return constants.get(token);
    depth++;
    const entries = entriesUpToCloser();
    depth--;
    if (token === "(") return undefined;
    if (token === "[") {
      const list = entries.flatMap(([key, item]) => (key === "..." ? item : [item])).slice(0, LIMITS.items);
      if (depth <= 1) lastList = list;
      return list;
    }
    const spread = entries.flatMap((entry) =>
      entry[0] === "..." ? Object.entries(getTable(entry[1])) : [entry],
    );
    const value = Object.fromEntries(spread.filter(([key]) => key !== "").slice(0, LIMITS.items));
    objects.push({ value, line: findLineNumber(source, offset) });
    return value;
  }

  function entriesUpToCloser(): [key: string, value: unknown][] {
    const entries: [string, unknown][] = [];
    while (!isAtEnd()) {
      const key = peek() === "..." || peek(1) === ":" ? peek().replace(/^["']|["']$/g, "") : "";
      const shorthand = /^\w+$/.test(peek()) && /^[,}]$/.test(peek(1)) ? peek() : "";
      at += key === "..." ? 1 : key === "" ? 0 : 2;
      entries.push([key || shorthand, expression()]);
      if (peek() === ",") at++;
    }
    at++;
    return entries;
  }

  function expression(): unknown {
    const parts: unknown[] = [];
    while (!isAtEnd() && peek() !== ",") {
      if (peek() === "+") at++;
      else parts.push(primary());
    }
    if (parts.length === 1) return parts[0];
    return parts.every((part) => typeof part === "string")
      ? parts.join("").slice(0, LIMITS.items)
      : undefined;
  }

  while (at < tokens.length) {
    const name = peek(1) === "=" ? peek() : undefined;
    if (name) at += 2;
    const value = primary();
    if (name && peek() !== ".") constants.set(name, value);
  }
  return { objects, lastList };
}
