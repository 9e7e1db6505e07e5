import { type Argument, findCloser, readArguments } from "@gromit/text/internal/source";
import { findLine, findMatches, type Source } from "./source.js";

export { type Argument, findCloser, readArguments };

export interface Call {
  readonly name: string;
  readonly line: number;
  readonly args: readonly Argument[];
  readonly start: number;
  /** The offset after its closing bracket. */
  readonly end: number;
}

/** The pattern is global, captures the name first, and ends with the opening bracket. */
export function findCalls(source: Source, pattern: RegExp): Call[] {
  return findMatches(source, pattern).map((match) => readCall(source, match));
}

/** A call, and those made on its result, as in `a().b()` and `a()->b()`. */
export function readChain(source: Source, first: Call): Call[] {
  const next = /\s*(?:\.|->)\s*(\w+)\(/y;
  const chain = [first];
  next.lastIndex = first.end;
  for (let match = next.exec(source.mask); match; match = next.exec(source.mask)) {
    const call = readCall(source, match);
    chain.push(call);
    next.lastIndex = call.end;
  }
  return chain;
}

function readCall(source: Source, match: RegExpExecArray): Call {
  const open = match.index + match[0].length - 1;
  return {
    name: match[1] ?? "",
    line: findLine(source, open),
    args: readArguments(source, open),
    start: match.index,
    end: findCloser(source, open) + 1,
  };
}

/** The value of a keyword argument, as Python writes it. */
export function findKeyword(call: Call, keyword: string): Argument | undefined {
  for (const { text, offset } of call.args) {
    const start = /^(\w+) ?=\s*/.exec(text);
    if (start?.[1] === keyword)
      return { text: text.slice(start[0].length), offset: offset + start[0].length };
  }
  return undefined;
}

/** Wrappers are rarely nested deeper, and each level reads the text again. */
const MAX_WRAPPERS = 6;

/**
 * The dotted names that an expression may stand for, likeliest first. A wrapper such as `auth(views.home)` gives
 * what it wraps before itself. A function written in place gives none.
 */
export function listWrappedNames(source: Source, { text, offset }: Argument, depth = 0): string[] {
  const name = /^[\w$.]+/.exec(text)?.[0];
  if (!name || ["func", "function", "async"].includes(name) || depth > MAX_WRAPPERS) return [];
  if (name === text) return [name];
  if (text[name.length] !== "(") return [];

  // In `cache(60)(view)`, it is the second call that wraps.
  const firstEnd = findCloser(source, offset + name.length) + 1;
  const args = readArguments(source, source.mask[firstEnd] === "(" ? firstEnd : offset + name.length);
  if (args.some((argument) => /^(?:func|function|async|lambda)\b|^\(/.test(argument.text))) return [];
  return [...args.flatMap((argument) => listWrappedNames(source, argument, depth + 1)), name];
}
