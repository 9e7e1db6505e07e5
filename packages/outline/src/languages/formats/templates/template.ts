import type { IndexedTree, Outline, Resolve } from "../../../contract.js";
import { indexDeclarations } from "../../candidates.js";
import type { FormatPack } from "../format-pack.js";
import { readGoTemplateUses, resolveGoTemplateCall, scanGoTemplate } from "./go-template.js";
import { readJinjaUses, resolveJinjaImport, scanJinja } from "./jinja.js";

const EXTENSIONS = {
  html: null,
  htm: null,
  jinja: "Jinja",
  jinja2: "Jinja",
  j2: "Jinja",
  njk: "Nunjucks",
  twig: "Twig",
  gohtml: "Template",
  gotmpl: "Template",
  tmpl: "Template",
  tpl: "Template",
};

const JINJA_TAG = /\{%[-+~]?\s*(?:extends|include|import|from|embed|use|block|macro|partial)/;
const GO_ACTION = /\b(?:define|block|template|include|partial|partialCached) +"/;
/** Where a page that is about templates quotes one. */
const QUOTED_CODE = /<(pre|code|textarea|xmp)\b[\s\S]*?(?:<\/\1|$)/gi;
const NO_OUTLINE: Outline = { definitions: [], imports: [] };

/** Templates with `{% tags %}` or Go's `{{ actions }}`. Both are often named `.html`, so the text tells which. */
export const template: FormatPack = {
  name: "template",
  version: "1",
  extensions: EXTENSIONS,
  scan(text) {
    const engine = detectEngine(text);
    if (!engine) return NO_OUTLINE;
    return engine === "jinja" ? scanJinja(text) : scanGoTemplate(text);
  },
  createResolver,
  format: {
    readUses(text) {
      const engine = detectEngine(text);
      if (!engine) return [];
      return engine === "jinja" ? readJinjaUses(text) : readGoTemplateUses(text);
    },
    isDetail: ({ kind }) => kind !== "macro",
  },
};

function detectEngine(text: string): "jinja" | "go" | undefined {
  if (!text.includes("{%") && !text.includes("{{")) return undefined;
  const unquoted = text.replace(QUOTED_CODE, "");
  if (JINJA_TAG.test(unquoted)) return "jinja";
  if (unquoted.includes("{{") && GO_ACTION.test(unquoted)) return "go";
  return undefined;
}

function createResolver(tree: IndexedTree): Resolve {
  const definers = indexDeclarations(tree, ...Object.keys(EXTENSIONS).map((extension) => `.${extension}`));
  return (from, imported) => {
    const { specifier, implicit } = imported;
    if (!implicit) return resolveJinjaImport(tree, from, imported);
    return resolveGoTemplateCall(tree, { from, specifier }, definers.get(specifier) ?? []);
  };
}
