// The imports that a component has outside its scripts.

import { matchAny } from "@gromit/text/internal";
import { findLine, maskSource, STYLESHEET } from "@gromit/text/internal/source";
import type { Import } from "../../contract.js";
import { toImports } from "./format-pack.js";
import { readStyleReferences } from "./styles/imports.js";

const DYNAMIC_IMPORT = /(?<![\w$.])import\s*\(\s*["'`]([^"'`$\n]+)["'`]\s*[,)]/g;
/** In an expression: an import, or a brace, a string or a comment. An apostrophe after a letter is text. */
const EXPRESSION_TOKEN = matchAny(
  [DYNAMIC_IMPORT, /[{}]|"[^"\n]*"|(?<!\w)'[^'\n]*'|`[^`]*`/, /\/\*[\s\S]*?(?:\*\/|$)|(?<!:)\/\/.*/],
  "g",
);
/** Vue's code is in the values of its directives, and between double braces. */
const VUE_EXPRESSION = /\s(?:[@:#]|v-)[\w:.-]*=(?:"[^"]*"|'[^']*')|\{\{[^{}]*/g;

export function readStyleImports(code: string): Import[] {
  if (!code.includes("@") && !code.includes("composes")) return [];
  const source = maskSource(code, STYLESHEET);
  return toImports(source, readStyleReferences(source));
}

/** Each `import()` in the markup's expressions, as in Svelte's `{#await import("./Chart.svelte")}`. */
export function readMarkupImports(markup: string, framework: string): Import[] {
  if (!markup.includes("import")) return [];
  const source = maskSource(markup, [{ open: "<!--", close: "-->", isComment: true }]);
  const found = framework === "vue" ? findInDirectives(source.code) : findInBraces(source.code);
  return found.map(({ specifier, offset }) => ({ specifier, line: findLine(source, offset) }));
}

function findInDirectives(markup: string): { specifier: string; offset: number }[] {
  return [...markup.matchAll(VUE_EXPRESSION)].flatMap(({ 0: expression, index: start }) =>
    [...expression.matchAll(DYNAMIC_IMPORT)].map(({ 1: specifier = "", index }) => ({
      specifier,
      offset: start + index,
    })),
  );
}

function findInBraces(markup: string): { specifier: string; offset: number }[] {
  const found: { specifier: string; offset: number }[] = [];
  for (let open = markup.indexOf("{"); open !== -1; open = markup.indexOf("{", EXPRESSION_TOKEN.lastIndex)) {
    EXPRESSION_TOKEN.lastIndex = open + 1;
    for (let depth = 1; depth > 0; ) {
      const token = EXPRESSION_TOKEN.exec(markup);
      if (!token) return found;
      if (token[1]) found.push({ specifier: token[1], offset: token.index });
      depth += Number(token[0] === "{") - Number(token[0] === "}");
    }
  }
  return found;
}
