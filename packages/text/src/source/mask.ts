import { findLineNumber } from "../lines.js";
import type { Span } from "./syntax.js";

/** A file's text in forms that are safe to search. All have the same offsets, and no carriage returns. */
export interface Source {
  readonly path: string;
  readonly text: string;
  /** With its comments blanked. */
  readonly code: string;
  /** With what its strings hold blanked too. */
  readonly mask: string;
}

/** A definition, by the offsets of its first and last characters. */
export interface NamedSpan {
  readonly name: string;
  readonly kind: string;
  readonly start: number;
  readonly end: number;
  /** How many other definitions enclose it. */
  readonly depth: number;
}

const BACKSLASH = 92;
const LINE_FEED = 10;

export function maskSource(original: string, syntax: readonly Span[], path = ""): Source {
  const text = original.replaceAll("\r\n", "\n").replace(/^\uFEFF/, " ");
  const opener = new RegExp(syntax.map(({ open }) => `(${open})`).join("|"), "gm");
  let [code, mask] = ["", ""];
  for (let match = opener.exec(text); match; match = opener.exec(text)) {
    const span = syntax[match.slice(1).findIndex((group) => group !== undefined)];
    if (!span) break;
    const before = text.slice(code.length, match.index);
    const insideStart = opener.lastIndex;
    const insideEnd = findClose(text, insideStart, span);
    const close = text.startsWith(span.close, insideEnd) ? span.close : "";
    const whole = text.slice(match.index, insideEnd) + close;
    code += before + (span.isComment ? blank(whole) : whole);
    mask +=
      before + (span.isComment ? blank(whole) : match[0] + blank(text.slice(insideStart, insideEnd)) + close);
    opener.lastIndex = code.length;
  }
  const rest = text.slice(code.length);
  return { path, text, code: code + rest, mask: mask + rest };
}

function findClose(text: string, start: number, { close, isOneLine, hasEscapes }: Span): number {
  const closing = close.charCodeAt(0);
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (hasEscapes && code === BACKSLASH) at++;
    else if ((code === closing || close === "") && text.startsWith(close, at)) return at;
    else if (isOneLine && code === LINE_FEED) return at;
  }
  return text.length;
}

export function blank(text: string): string {
  return text.replace(/[^\n]+/g, (run) => " ".repeat(run.length));
}

/** The matches of a global pattern that start outside comments and strings. */
export function findMatches(source: Source, pattern: RegExp): RegExpExecArray[] {
  return [...source.code.matchAll(pattern)].filter(({ index }) => source.mask[index] === source.code[index]);
}

export function findLine(source: Source, offset: number): number {
  return findLineNumber(source.text, offset);
}

/** What a string literal holds, if the text is one literal and nothing else. */
export function readString(text: string | undefined): string | undefined {
  return /^r?(["'`])([^"'`\n]*)\1$/.exec(text ?? "")?.[2];
}
