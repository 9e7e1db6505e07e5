import type { Definition, Part } from "@gromit/fact/contract";
import { findBestBreak } from "./best-break.js";
import { markComments } from "./comments.js";

export interface Chunk extends Part {
  /** The definition that it is, or is a part of. */
  readonly definition?: Definition;
  /** The names of the definitions that it starts in the middle of, outermost first. */
  readonly inside: readonly string[];
}

/** A longer class, or function with functions in it, is cut into its members. */
const MAX_COMPOUND_LINES = 40;
/** A longer plain function is cut at blank lines. */
const MAX_PLAIN_LINES = 70;
const WINDOW_LINES = { least: 12, most: 30 };
/** A longer comment is a chunk of its own, so that the code beside it can be shown without it. */
const MAX_COMMENT_LINES = 12;
/** This many blank lines part two pieces of a file, as they do a notebook's cells. No excerpt spans them. */
export const GAP_LINES = 5;

/** Comments and decorators, which belong to the definition below them. */
const PREAMBLE = /^\s*(?:\/\/|\/\*|\*|#(?!include)|@)/;

/** Cuts a file at its definitions. Every line that isn't blank is in one chunk. */
export function chunkFile(lines: readonly string[], definitions: readonly Definition[]): Chunk[] {
  const isBlank = (line: number) => lines[line - 1]?.trim() === "";
  const members = groupByParent(definitions);
  const listChildren = (parent: Definition | undefined) =>
    parent && parent.end_line - parent.start_line < MAX_COMPOUND_LINES ? [] : (members.get(parent) ?? []);

  function* windows(
    from: number,
    to: number,
    definition: Definition | undefined,
    outer: readonly string[],
  ): Generator<Chunk> {
    for (let start = from; start <= to; start++) {
      if (isBlank(start)) continue;
      let end = Math.min(to, start + WINDOW_LINES.most - 1);
      const beforeGap = findGap(lines, start, end);
      if (beforeGap !== undefined) end = beforeGap;
      else if (end < to) end = findBestBreak(lines, start + WINDOW_LINES.least, end);
      const isPastStart = definition && start > definition.start_line;
      let last = end;
      while (isBlank(last)) last--;
      yield { start, end: last, definition, inside: isPastStart ? [...outer, definition.name] : outer };
      start = end;
    }
  }

  function* split(
    from: number,
    to: number,
    parent: Definition | undefined,
    outer: readonly string[],
  ): Generator<Chunk> {
    const inside = parent ? [...outer, parent.name] : outer;
    let next = from;
    for (const definition of listChildren(parent)) {
      if (definition.start_line < next || definition.start_line === parent?.start_line) continue;
      let start = definition.start_line;
      while (start > next && PREAMBLE.test(lines[start - 2] ?? "")) start--;
      const end = Math.min(definition.end_line, to);
      yield* windows(next, start - 1, parent, outer);

      const limit = listChildren(definition).length > 1 ? MAX_COMPOUND_LINES : MAX_PLAIN_LINES;
      if (end - definition.start_line < limit) yield { start, end, definition, inside };
      else yield* split(start, end, definition, inside);
      next = end + 1;
    }
    yield* windows(next, to, parent, outer);
  }

  const isComment = markComments(lines);
  const countComments = ({ start, end }: Chunk) => isComment.slice(start - 1, end).filter(Boolean).length;
  return [...split(1, lines.length, undefined, [])]
    .flatMap((chunk) => cutAtLongComments(chunk, isComment, isBlank))
    .map((chunk) => ({ ...chunk, commentShare: countComments(chunk) / (chunk.end - chunk.start + 1) }));
}

function cutAtLongComments(
  chunk: Chunk,
  isComment: readonly boolean[],
  isBlank: (line: number) => boolean,
): Chunk[] {
  const starts = [chunk.start];
  for (let line = chunk.start; line <= chunk.end; line++) {
    const first = line;
    while (line <= chunk.end && isComment[line - 1]) line++;
    if (line - first > MAX_COMMENT_LINES) starts.push(first, line);
  }
  if (starts.length === 1) return [chunk];

  const { definition, inside } = chunk;
  return starts.flatMap((from, at) => {
    let [start, end] = [from, (starts[at + 1] ?? chunk.end + 1) - 1];
    while (start <= end && isBlank(start)) start++;
    while (end >= start && isBlank(end)) end--;
    const isPastStart = definition && start > definition.start_line && chunk.start <= definition.start_line;
    return start <= end
      ? [{ start, end, definition, inside: isPastStart ? [...inside, definition.name] : inside }]
      : [];
  });
}

/** The definitions directly inside each one. Those at the top level are under `undefined`. */
function groupByParent(definitions: readonly Definition[]): Map<Definition | undefined, Definition[]> {
  const groups = new Map<Definition | undefined, Definition[]>();
  const lastAtDepth: Definition[] = [];
  for (const definition of definitions) {
    const { depth, start_line } = definition;
    const parent = depth === 0 ? undefined : lastAtDepth[depth - 1];
    lastAtDepth[depth] = definition;
    if (depth > 0 && (!parent || start_line < parent.start_line || start_line > parent.end_line)) continue;
    const siblings = groups.get(parent) ?? [];
    siblings.push(definition);
    groups.set(parent, siblings);
  }
  return groups;
}

/** The last line before a gap that starts within a range. */
function findGap(lines: readonly string[], from: number, to: number): number | undefined {
  let blanks = 0;
  for (let line = from; line < to + GAP_LINES; line++) {
    blanks = lines[line - 1]?.trim() === "" ? blanks + 1 : 0;
    if (blanks === GAP_LINES) return line - GAP_LINES;
  }
  return undefined;
}
