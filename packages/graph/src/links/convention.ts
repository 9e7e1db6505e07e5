import type { Definition } from "@gromit/fact/contract";
import type { LinkSubject } from "../contract/links.js";
import type { CodeReader } from "./code-reader.js";

export type LineRange = Pick<Definition, "start_line" | "end_line">;

/** One end of a link. */
export interface End {
  readonly path: string;
  readonly line: number;
  /** What this end is to the other. */
  readonly relation: string;
  /** The name defined here. Without it, the outline is asked. */
  readonly name?: string;
  /** Every definition that overlaps these lines has the link, not only those that hold `line`. */
  readonly covers?: LineRange;
}

export interface Edge {
  readonly from: End;
  readonly to: End;
}

/**
 * A way in which a framework joins files. Each edge is read from one file, its source, whichever end is asked
 * about. So the two directions can't disagree.
 */
export interface Convention {
  /** The files whose edges may touch the subject. Every query asks this, so it must be cheap. */
  listSources(code: CodeReader, subject: LinkSubject): readonly string[] | Promise<readonly string[]>;
  /** It may leave out edges that don't touch the subject, where that saves work. */
  readEdges(code: CodeReader, path: string, subject: LinkSubject): Promise<Edge[]>;
}

export interface PlacedDefinition {
  readonly path: string;
  readonly definition: Definition;
}

export function createDefinitionEnd({ path, definition }: PlacedDefinition, relation: string): End {
  return { path, line: definition.start_line, relation, name: definition.name };
}

export function holdsLine(range: LineRange, line: number): boolean {
  return range.start_line <= line && line <= range.end_line;
}

function overlaps(left: LineRange, right: LineRange): boolean {
  return left.start_line <= right.end_line && right.start_line <= left.end_line;
}

/** Whether some lines of a file are part of the subject, or enclose it. */
export function touchesSubject(subject: LinkSubject, path: string, range: LineRange): boolean {
  return subject.path === path && (!subject.definition || overlaps(subject.definition, range));
}

export function isLineOfSubject(subject: LinkSubject, path: string, line: number): boolean {
  return touchesSubject(subject, path, { start_line: line, end_line: line });
}

/** The subject's own definition, with those around it and in it. For a file, all of them. */
export function listSubjectDefinitions(code: CodeReader, subject: LinkSubject): Definition[] {
  const { path } = subject;
  return code.definitionsOf(path).filter((definition) => touchesSubject(subject, path, definition));
}
