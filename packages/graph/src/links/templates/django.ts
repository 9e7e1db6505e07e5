import { findJinjaTemplate, readJinjaReferences } from "@gromit/text/internal/source";
import type { CodeReader } from "../code-reader.js";
import { getStem, splitAtFolder } from "../paths.js";
import { type Argument, findCalls, readArguments } from "../source/calls.js";
import { findMatches, readString, type Source } from "../source/source.js";
import type { TemplateEngine, TemplateReference } from "./named-templates.js";

/** Such as `render`, `render_to_string`, `get_template`, `TemplateResponse` and `inclusion_tag`. */
const RENDERING_CALL = /\b(?=\w{0,30}(?:[rR]ender|[tT]emplate|tmpl|inclusion_tag))(?!assert)(\w+)\(/g;
/** Such as `template_name = "a.html"`, as an attribute, a keyword or a key. */
const SETTING = /\b(\w+)["']?(?: ?=|:) ?\(?\s*["']([\w./-]+)["'](?! ?[%+.])/g;

export const djangoTemplates: TemplateEngine = {
  isSource: (path) => path.endsWith(".py") || splitAtFolder(path, "templates") !== undefined,
  listSearchTexts(path) {
    const name = splitAtFolder(path, "templates")?.rest;
    return name && !path.endsWith(".py") ? [name] : [];
  },
  readReferences: (source) =>
    source.path.endsWith(".py") ? readPython(source) : readJinjaReferences(source),
  resolve: findDjangoTemplate,
};

export function findDjangoTemplate(code: CodeReader, from: string, name: string): string[] {
  return findJinjaTemplate(from, name, code.listFilesWithStem(getStem(name)));
}

function readPython(source: Source): TemplateReference[] {
  const passed = findCalls(source, RENDERING_CALL)
    .flatMap(({ args }) => args.flatMap((argument) => listChoices(source, argument)))
    .map(({ text, offset }) => ({ name: readString(text) ?? "", offset }));
  const assigned = [...source.code.matchAll(SETTING)]
    .filter(({ 1: setting = "" }) => /template/i.test(setting))
    // A name in a docstring has its quotes blanked.
    .filter(({ 0: whole, index }) => source.mask[index + whole.length - 1] !== " ")
    .map(({ 0: whole, 2: name = "", index }) => ({ name, offset: index + whole.lastIndexOf(name) }));
  return [...passed, ...assigned, ...readReturnedNames(source)].filter(({ name }) => name.includes("."));
}

/** The alternatives in `a or "b.html"` and `["a.html", "b.html"]`. */
function listChoices(source: Source, { text, offset }: Argument): Argument[] {
  const skipped = /^[\w.]+\s+or\s+/.exec(text)?.[0].length ?? 0;
  if (text[skipped] === "[") return readArguments(source, offset + skipped);
  return [{ text: text.slice(skipped), offset: offset + skipped }];
}

/** What `get_template_names` returns at once. */
function readReturnedNames(source: Source): TemplateReference[] {
  return findMatches(source, /\bdef get_template_names\(self\):\s+return \[/g)
    .flatMap(({ 0: whole, index }) => readArguments(source, index + whole.length - 1))
    .map(({ text, offset }) => ({ name: readString(text) ?? "", offset }));
}
