import type { FormatUse } from "@gromit/fact/internal";
import { getFileName } from "@gromit/text/internal";
import { comment, findMatches, maskSource, matchReferences } from "@gromit/text/internal/source";
import type { Import, IndexedTree, Outline } from "../../../contract.js";
import { best, ifUnique, nearnessTo } from "../../candidates.js";
import { matchUses, toDefinitions, toImports } from "../format-pack.js";
import { nestTags, type Tag } from "./nesting.js";

const SYNTAX = [comment("\\{\\{(?:- )?/\\*", "*/")];
const ACTION = /\{\{-?\s*(?:(?:define|block)\s+"([^"\n]+)"|(?:if|range|with)\b|(end)\b)/g;
/** Helm calls a template with `include`, and Hugo with `partial`. */
const CALL = /(?:\{\{-?|[(|=])\s*(?:template|include|partial|partialCached) +"([^"\n]+)"/g;
const BLOCK = /\{\{-?\s*block\s+"([^"\n]+)"/g;

/** Its imports are implicit, since a call names a template and not a file. */
export function scanGoTemplate(text: string): Outline {
  const source = maskSource(text, SYNTAX);
  const tags = findMatches(source, ACTION).map(
    ({ 1: name, 2: isEnd, index }): Tag => ({
      action: isEnd ? "close" : "open",
      defined: name ? { name, kind: "template" } : undefined,
      start: index,
      end: index,
    }),
  );
  const definitions = toDefinitions(source, nestTags(tags));
  const declares = new Set(definitions.map(({ name }) => name));
  const calls = matchReferences(source, [CALL]).filter(({ name }) => !declares.has(name));
  const imports = toImports(source, calls).map((each): Import => ({ ...each, implicit: true }));
  return { definitions, imports, ...(declares.size > 0 && { scope: { declares: [...declares] } }) };
}

/** Any file that is parsed with this one may define a template, or replace a block. */
export function readGoTemplateUses(text: string): FormatUse[] {
  const source = maskSource(text, SYNTAX);
  return [
    ...matchUses(source, CALL, {
      kind: "call",
      targetKinds: ["template"],
      places: ["file", "imports", "all"],
    }),
    ...matchUses(source, BLOCK, { kind: "call", targetKinds: ["template"], places: ["all"], isGuess: true }),
  ];
}

/**
 * `definers` are the files that define the name. Where several are equally near, as each page defines a layout's
 * "content", none is imported. A file is also a template by its own name, with or without its extension.
 */
export function resolveGoTemplateCall(
  tree: IndexedTree,
  { from, specifier }: { from: string; specifier: string },
  definers: readonly string[],
): string[] {
  const extension = from.slice(from.lastIndexOf("."));
  const named = [specifier, specifier + extension].flatMap((name) =>
    tree.named(getFileName(name)).filter((path) => path !== from && `/${path}`.endsWith(`/${name}`)),
  );
  const isPartial = (path: string) => /(?:^|\/)_?partials\//.test(path);
  return ifUnique(best(definers.length > 0 ? definers : named, isPartial, nearnessTo(from)));
}
