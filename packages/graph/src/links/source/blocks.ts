import { joinLines } from "@gromit/text/internal";
import type { DeclaredName } from "../../contract/links.js";
import { findCloser } from "./calls.js";
import { findLine, findMatches, type Source } from "./source.js";

/** A declaration with a body in braces. */
interface Block extends DeclaredName {
  /** The offsets of its braces. */
  readonly open: number;
  readonly close: number;
}

/** The pattern is global, captures the kind and the name, and ends with the opening brace. */
export function findBlocks(source: Source, pattern: RegExp): Block[] {
  return findMatches(source, pattern).map(({ 0: header, 1: kind = "", 2: name = "", index }) => {
    const open = index + header.length - 1;
    const close = findCloser(source, open);
    return {
      name,
      kind,
      open,
      close,
      start_line: findLine(source, index),
      end_line: findLine(source, close),
    };
  });
}

const linesBySource = new WeakMap<Source, string[]>();

/** Some lines of a file, without comments. */
export function readLines(source: Source, start: number, end: number): string {
  const lines = linesBySource.get(source) ?? source.code.split("\n");
  linesBySource.set(source, lines);
  return joinLines(lines, start, end);
}
