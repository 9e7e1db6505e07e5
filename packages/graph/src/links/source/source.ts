import { maskSource, type Source } from "@gromit/text/internal/source";
import { getSyntax } from "./syntax.js";

export { blank, findLine, findMatches, readString, type Source } from "@gromit/text/internal/source";

export function createSource(path: string, original: string, syntax = getSyntax(path)): Source {
  return maskSource(original, syntax, path);
}

/** What each of the string literals in some code holds. */
export function listStrings(text: string): string[] {
  return [...text.matchAll(/"([^"\n]*)"|'([^'\n]*)'/g)].map((match) => match[1] ?? match[2] ?? "");
}
