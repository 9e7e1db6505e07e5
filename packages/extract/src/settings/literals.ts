import type { Table } from "@gromit/text";
import { findLineNumber } from "@gromit/text/internal";

const STRING = /(?<!\\)(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\[\s\S])*`)/.source;
const PATTERN = /(?<=[(,:=[] ?)\/(?:[^/\\\n]|\\.)+\//.source;
const COMMENT = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/.source;
const TOKEN = new RegExp(`${COMMENT}|(${STRING}|${PATTERN}|[\\w$]+|\\.\\.\\.|\\S)`, "g");
const CLOSERS = [")", "]", "}"];
const LIMITS = { length: 100_000, depth: 60, items: 1000 };

/**
 * The object literals in JavaScript or JSON, each after those inside it, read without running anything.
 * Constants that hold a literal are filled in. Any other expression reads as undefined.
 */
export function objectLiterals(source: string): { value: Table; line: number }[] {
  const tokens = [...source.slice(0, LIMITS.length).matchAll(TOKEN)].filter((match) => match[1]);
  const constants = new Map<string, unknown>();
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
    if (!"([{".includes(token) || depth > LIMITS.depth) return constants.get(token);
    depth++;
    const entries = entriesUpToCloser();
    depth--;
    if (token === "(") return undefined;
    if (token === "[")
      return entries.flatMap(([key, item]) => (key === "..." ? item : [item])).slice(0, LIMITS.items);
    const value = Object.fromEntries(entries.filter(([key]) => key !== "" && key !== "..."));
    objects.push({ value, line: findLineNumber(source, offset) });
    return value;
  }

  function entriesUpToCloser(): [key: string, value: unknown][] {
    const entries: [string, unknown][] = [];
    while (!isAtEnd()) {
      const key = peek() === "..." || peek(1) === ":" ? peek().replace(/^["']|["']$/g, "") : "";
      at += key === "..." ? 1 : key === "" ? 0 : 2;
      entries.push([key, expression()]);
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
  return objects;
}
