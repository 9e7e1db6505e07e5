import { matchAny, matchInOrder } from "@gromit/text/internal";
import type { Import, IndexedTree, ParsedPack, Resolve } from "../../contract.js";
import { blank } from "../blank.js";
import { readMarkupImports, readStyleImports } from "../formats/component-imports.js";
import { combineStyleResolver } from "../formats/styles/resolver.js";
import { javascript } from "./javascript.js";
import { createJavaScriptResolver } from "./resolver.js";

// An attribute may hold ">", as `generic` does.
const BLOCK = matchAny(
  [
    // A comment is matched so that a script inside it isn't.
    /<!--[\s\S]*?(?:-->|$)/,
    matchInOrder([
      /(?<=(?:^|[\n>])[ \t]{0,40})<(script|style)(?=[\s>])/,
      // Its attributes, and its code.
      /((?:"[^"]*"|'[^']*'|=>|[^"'<>])*?)/,
      /\/>|(?<!=)>([\s\S]*?)(?:<\/\1\s*>|$)/,
    ]),
  ],
  "g",
);
/** Astro's code for the server, which is TypeScript. Comments may come before it. */
const FRONTMATTER = /^((?:\s|<!--[^>]*>)*---)([\s\S]*?)(?:\n[ \t]*---|$)/;

const GRAMMARS: Readonly<Record<string, string>> = { ts: "typescript", typescript: "typescript", tsx: "tsx" };
/** Ends the specifier of an import that a style block makes, since those are resolved as a stylesheet's are. */
const STYLE_MARK = "?style-block";

/** Vue, Svelte and Astro files, read as their code with all else blanked. */
export const component: ParsedPack = {
  ...javascript,
  name: "component",
  version: "3",
  extensions: { vue: "Vue", svelte: "Svelte", astro: "Astro" },
  tests: { family: "JavaScript", loadOnlyImports: "mostly", reach: "file" },
  grammars: { vue: "vue", svelte: "svelte", astro: "astro" },
  prepare: keepCode,
  createResolver,
};

function keepCode(whole: string, framework: string): { text: string; grammar: string } {
  const [frontmatter = "", fence = "", serverCode = ""] =
    (framework === "astro" && FRONTMATTER.exec(whole)) || [];
  const source = whole.slice(frontmatter.length);
  let grammar = framework === "astro" ? "typescript" : "javascript";
  let text = blank(fence) + serverCode + blank(frontmatter.slice(fence.length + serverCode.length));
  let read = 0;
  for (const { 0: block, 1: tag, 2: attributes = "", 3: code = "", index } of source.matchAll(BLOCK)) {
    text += keepMarkupImports(source.slice(read, index), framework);
    read = index + block.length;
    if (!tag || /json|template|html|importmap/.test(readAttribute(attributes, "type"))) {
      text += blank(block);
      continue;
    }
    const opening = block.slice(0, `<${tag}${attributes}>`.length);
    const src = readAttribute(attributes, "src");
    const mark = tag === "style" ? STYLE_MARK : "";
    text += `;${src && writeImport(src + mark)}${blank(opening)}`;
    // A carriage return ends a comment on the script's last line, and starts no new line.
    text += tag === "style" ? keepImports(code, readStyleImports(code), mark) : `${code}\r`;
    text += blank(block.slice(opening.length + code.length));
    if (grammar !== "tsx") grammar = GRAMMARS[readAttribute(attributes, "lang")] ?? grammar;
  }
  text += keepMarkupImports(source.slice(read), framework);
  return javascript.prepare?.(text, grammar) ?? { text, grammar };
}

function keepMarkupImports(markup: string, framework: string): string {
  return keepImports(markup, readMarkupImports(markup, framework));
}

/** Blanks a text, but for a statement on the line of each of its imports. */
function keepImports(text: string, imports: readonly Import[], mark = ""): string {
  const lines = blank(text).split("\n");
  for (const { specifier, line } of imports) lines[line - 1] += `;${writeImport(specifier + mark)}`;
  return lines.join("\n");
}

function writeImport(specifier: string): string {
  return `import ${JSON.stringify(specifier)};`;
}

function readAttribute(attributes: string, name: string): string {
  return new RegExp(`\\s${name}\\s*=\\s*["']?([^"'\\s{]+)`).exec(attributes)?.[1] ?? "";
}

async function createResolver(tree: IndexedTree): Promise<Resolve> {
  const resolveScript = await createJavaScriptResolver(tree);
  const resolveStyle = combineStyleResolver(tree, resolveScript);
  return (from, imported) =>
    (imported.specifier.endsWith(STYLE_MARK) ? resolveStyle : resolveScript)(from, imported);
}
