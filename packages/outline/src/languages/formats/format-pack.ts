import type { Definition, Format, FormatUse } from "@gromit/fact/internal";
import { findLine, findMatches, type NamedSpan, type Source } from "@gromit/text/internal/source";
import type { Import, ScannedPack } from "../../contract.js";

/** A pack whose uses are matched by name, in place of being bound. */
export interface FormatPack extends ScannedPack {
  readonly format: Format;
}

/** In order of position. */
export function toDefinitions(source: Source, spans: readonly NamedSpan[]): Definition[] {
  return spans
    .toSorted((left, right) => left.start - right.start || left.depth - right.depth)
    .map(({ name, kind, start, end, depth }) => ({
      name,
      kind,
      start_line: findLine(source, start),
      end_line: findLine(source, Math.max(start, end)),
      depth,
    }));
}

/** In order of position. */
export function toImports(source: Source, references: readonly { name: string; offset: number }[]): Import[] {
  return references
    .toSorted((left, right) => left.offset - right.offset)
    .map(({ name, offset }) => ({ specifier: name, line: findLine(source, offset) }));
}

/** The pattern is global, and captures the name that is used. */
export function matchUses(
  source: Source,
  pattern: RegExp,
  use: Omit<FormatUse, "name" | "line">,
): FormatUse[] {
  return findMatches(source, pattern).map(({ 0: whole, 1: name = "", index }) => ({
    ...use,
    name,
    line: findLine(source, index + whole.lastIndexOf(name)),
  }));
}
