import type { FormatUse } from "@gromit/fact/internal";
import { getFolder, indexBy } from "@gromit/text/internal";
import {
  blank,
  EMBEDDED,
  findMatches,
  findRailsTemplates,
  getStem,
  maskSource,
  matchReferences,
  RAILS_EXTENSIONS,
  readRailsReferences,
  type Source,
} from "@gromit/text/internal/source";
import type { Import, IndexedTree, Resolve } from "../../../contract.js";
import { createRubyResolver } from "../../ruby/resolver.js";
import { type FormatPack, matchUses, toDefinitions, toImports } from "../format-pack.js";
import { nestTags, type Tag } from "./nesting.js";

/** What is between the tags of code. */
const MARKUP = /(?:^|(?<=%>))[\s\S]*?(?=<%(?!%)|$)/g;
const CODE_TAG = /<%[-=]*([\s\S]*?)(?:-?%>|$)/g;
const SECTION = /^(?:content_for|provide)[ (]\s*[:"'](\w+)["']?\)?\s*(,|do\b|\{)/;
const OPENS_BLOCK = /^(?:if|unless|case|while|until|for|begin)\b|(?:\bdo|\{)(?: ?\|[^|]*\|)?$/;
const CLOSES_BLOCK = /^(?:end\b|\})/;
const SHOWN = /\b(?:yield|content_for\??)[ (]:(\w+)(?!\w|\)?\s*(?:,|do\b|\{))/g;
/** A view component. */
const COMPONENT = /\brender[ (]\s*([A-Z][\w:]*)\.(?:new|with_collection)\b/g;

export const erb: FormatPack = {
  name: "erb",
  version: "1",
  extensions: { erb: "ERB" },
  scan(text) {
    const source = maskMarkup(text);
    const components = toImports(source, matchReferences(source, [COMPONENT])).map(
      (each): Import => ({ ...each, implicit: true }),
    );
    return {
      definitions: toDefinitions(source, nestTags(findMatches(source, CODE_TAG).map(readTag))),
      imports: [...toImports(source, readRailsReferences(source)), ...components],
    };
  },
  createResolver,
  format: { readUses, isDetail: () => true },
};

/** With only its Ruby left. */
function maskMarkup(text: string): Source {
  return maskSource(maskSource(text, EMBEDDED).code.replace(MARKUP, blank), []);
}

function readTag({ 0: whole, 1: written = "", index: start }: RegExpExecArray): Tag {
  const code = written.trim();
  const name = SECTION.exec(code)?.[1];
  const isOpen = OPENS_BLOCK.test(code) && !/\bend$/.test(code);
  return {
    action: CLOSES_BLOCK.test(code) ? "close" : isOpen ? "open" : "whole",
    defined: name ? { name, kind: "section" } : undefined,
    start,
    end: start + whole.trimEnd().length - 1,
  };
}

/** A layout shows the content of whichever view is rendered in it. */
function readUses(text: string): FormatUse[] {
  return matchUses(maskMarkup(text), SHOWN, { kind: "reference", targetKinds: ["section"], places: ["all"] });
}

async function createResolver(tree: IndexedTree): Promise<Resolve> {
  const resolveConstant = await createRubyResolver(tree);
  const templates = tree.withExtensions(...RAILS_EXTENSIONS.map((extension) => `.${extension}`));
  const byStem = indexBy(templates, (path) => [getStem(path)]);
  const files = { listFilesWithStem: (stem: string) => byStem.get(stem) ?? [] };
  return (from, imported) =>
    imported.implicit
      ? resolveConstant(from, imported)
      : findRailsTemplates({ from, ownFolder: getFolder(from) }, imported.specifier, files).filter(
          (path) => path !== from,
        );
}
