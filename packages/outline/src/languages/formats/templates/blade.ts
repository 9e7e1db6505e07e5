import type { FormatUse } from "@gromit/fact/internal";
import {
  BLADE,
  findBladeTemplate,
  findCloser,
  findMatches,
  maskSource,
  matchReferences,
  readBladeReferences,
  type Source,
} from "@gromit/text/internal/source";
import type { Import, IndexedTree, Resolve } from "../../../contract.js";
import { createPhpResolver } from "../../php/resolver.js";
import { type FormatPack, matchUses, toDefinitions, toImports } from "../format-pack.js";
import { nestTags, type Tag } from "./nesting.js";

const OPENING = /(?<![@\w])@(section|push|prepend|pushOnce) ?\(\s*(?:["']([\w.:-]+)["']\s*(,)?)?/g;
const CLOSING = /(?<![@\w])@(?:end(?:section|push|prepend|PushOnce)|stop|show|append|overwrite)\b/g;
const SHOWN = /(?<!@)@(?:yield|stack|hasSection|sectionMissing) ?\(\s*["']([\w.:-]+)["']/g;
/** A class with its namespace, as in `use`, `@inject` and `\App\Cart::total()`. */
const CLASS_NAME = /(?<![\w\\])\\?([A-Z]\w*(?:\\[A-Z]\w*)+)/g;

export const blade: FormatPack = {
  name: "blade",
  version: "1",
  extensions: { "blade.php": null },
  scan(text) {
    const source = maskSource(text, BLADE);
    const classes = toImports(source, matchReferences(source, [CLASS_NAME])).map(
      (each): Import => ({ ...each, implicit: true }),
    );
    return {
      definitions: toDefinitions(source, nestTags(readTags(source))),
      imports: [...toImports(source, readBladeReferences(source)), ...classes],
    };
  },
  createResolver,
  format: { readUses, isDetail: () => true },
};

function readTags(source: Source): Tag[] {
  const openings = findMatches(source, OPENING).map(
    ({ 0: whole, 1: keyword, 2: name, 3: hasValue, index }): Tag => ({
      action: hasValue && keyword === "section" ? "whole" : "open",
      defined: name ? { name, kind: "section" } : undefined,
      start: index,
      end: findCloser(source, index + whole.indexOf("(")),
    }),
  );
  const closings = findMatches(source, CLOSING).map(
    ({ index }): Tag => ({ action: "close", start: index, end: index }),
  );
  return [...openings, ...closings].sort((left, right) => left.start - right.start);
}

/** A layout shows the section of whichever view extends it. */
function readUses(text: string): FormatUse[] {
  return matchUses(maskSource(text, BLADE), SHOWN, {
    kind: "reference",
    targetKinds: ["section"],
    places: ["all"],
  });
}

async function createResolver(tree: IndexedTree): Promise<Resolve> {
  const resolveClass = await createPhpResolver(tree);
  return (from, imported) =>
    imported.implicit
      ? resolveClass(from, imported)
      : findBladeTemplate(from, imported.specifier, tree.has).filter((path) => path !== from);
}
