import { posix } from "node:path";
import type { FormatUse } from "@gromit/fact/internal";
import { foldersAbove, getFileName } from "@gromit/text/internal";
import {
  comment,
  DJANGO_TEMPLATE,
  findJinjaTemplate,
  findLine,
  findMatches,
  maskSource,
  readJinjaReferences,
  type Source,
} from "@gromit/text/internal/source";
import type { Import, IndexedTree, Outline } from "../../../contract.js";
import { matchUses, toDefinitions, toImports } from "../format-pack.js";
import { nestTags, type Tag } from "./nesting.js";

const SYNTAX = [
  ...DJANGO_TEMPLATE,
  comment("\\{%-? ?raw\\b", "endraw"),
  comment("\\{% ?verbatim\\b", "endverbatim"),
];
/** Jinja's comments may span lines, but in HTML `{#` may also be a style's rule. */
const LONG_COMMENT = comment("\\{#-?\\s", "#}");
const TAG = /\{%[-+~]?\s*(end)?(block|macro|partialdef)\b(?:\s+([\w.-]+))?/g;
const CODE = /\{[{%](?:[^{}]|\{[^{}]*\})*/g;
const IMPORTED = /\{%[-+~]?\s*from\s+["'][^"'\n]+["']\s+import\s([\w\s,]+)/g;

function maskJinja(text: string): Source {
  return maskSource(text, text.includes("#}") ? [LONG_COMMENT, ...SYNTAX] : SYNTAX);
}

/** Django's templates, and those of Jinja, Nunjucks and Twig, which have the same tags. */
export function scanJinja(text: string): Outline {
  const source = maskJinja(text);
  const tags = findMatches(source, TAG).map(({ 1: isEnd, 2: keyword = "", 3: name, index }): Tag => {
    const kind = keyword === "partialdef" ? "partial" : keyword;
    return {
      action: isEnd ? "close" : "open",
      defined: name ? { name, kind } : undefined,
      start: index,
      end: index,
    };
  });
  return {
    definitions: toDefinitions(source, nestTags(tags)),
    imports: toImports(source, readJinjaReferences(source)),
  };
}

export function readJinjaUses(text: string): FormatUse[] {
  const source = maskJinja(text);
  const uses = [
    // A block takes the place of the one with its name in the template that is extended.
    ...matchUses(source, /\{%[-+~]?\s*block\s+([\w.-]+)/g, {
      kind: "extends",
      targetKinds: ["block"],
      places: ["imports"],
    }),
    ...matchUses(source, /\{% ?partial\s+([\w-]+)/g, {
      kind: "call",
      targetKinds: ["partial"],
      places: ["file"],
    }),
  ];
  const addMacros = (code: RegExpExecArray, pattern: RegExp, kind: FormatUse["kind"]) => {
    for (const { 0: name, index } of code[0].matchAll(pattern))
      uses.push({
        name,
        line: findLine(source, code.index + index),
        kind,
        targetKinds: ["macro"],
        places: ["file", "imports"],
      });
  };
  for (const code of findMatches(source, CODE)) addMacros(code, /\b\w+(?=\()/g, "call");
  for (const code of findMatches(source, IMPORTED))
    addMacros(code, /(?<=(?:import|,)\s{1,80})\w+/g, "import");
  return uses;
}

/** Where there is no `templates` folder, the loader's own is taken to be one above the file. */
export function resolveJinjaImport(tree: IndexedTree, from: string, { specifier }: Import): string[] {
  const inTemplates = findJinjaTemplate(from, specifier, tree.named(getFileName(specifier)));
  if (inTemplates.length > 0 || (`/${from}`.includes("/templates/") && from.endsWith(".html")))
    return inTemplates;
  return foldersAbove(from)
    .flatMap((folder) => [posix.join(folder, specifier), posix.join(folder, "_includes", specifier)])
    .filter((path) => path !== from && tree.has(path))
    .slice(0, 1);
}
