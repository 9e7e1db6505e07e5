import { findMatches, type Source } from "./mask.js";

export interface TemplateReference {
  readonly name: string;
  readonly offset: number;
}

/** Each pattern is global, and captures a template's name. */
export function matchReferences(source: Source, patterns: readonly RegExp[]): TemplateReference[] {
  return patterns
    .flatMap((pattern) => findMatches(source, pattern))
    .map(({ 0: whole, 1: name = "", index }) => ({ name, offset: index + whole.lastIndexOf(name) }));
}
