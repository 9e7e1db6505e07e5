import type { FormatUse } from "@gromit/fact/internal";
import { maskSource, STYLESHEET } from "@gromit/text/internal/source";
import { type FormatPack, matchUses, toDefinitions, toImports } from "../format-pack.js";
import { readStyleDefinitions } from "./definitions.js";
import { readStyleReferences } from "./imports.js";
import { createStyleResolver } from "./resolver.js";

const USES = [
  { pattern: /@include\s+(?:[\w-]+\.)?([\w\u00c0-\uffff-]+)/g, kind: "call", targetKinds: ["mixin"] },
  { pattern: /(?<![\w-]|@(?:mixin|include) )([\w-]+)\(/g, kind: "call", targetKinds: ["function"] },
  // Less includes a mixin, or any class, by naming it.
  { pattern: /^[ \t]*\.([\w-]+)(?= ?(?:;|\([^{\n]*$))/gm, kind: "call", targetKinds: ["mixin", "class"] },
  { pattern: /@extend\s+\.?(%?[\w-]+)/g, kind: "extends", targetKinds: ["class", "placeholder"] },
  {
    pattern: /([$@][\w\u00c0-\uffff-]+)(?![\w\u00c0-\uffff-]| ?:)/g,
    kind: "reference",
    targetKinds: ["variable"],
  },
  { pattern: /\bvar\(\s*(--[\w\u00c0-\uffff-]+)/g, kind: "reference", targetKinds: ["variable"] },
  { pattern: /\banimation(?:-name)?:\s*([\w-]+)/g, kind: "reference", targetKinds: ["keyframes"] },
] as const;

/** A variable that a mixin, a function, a loop or a rule has to itself. */
const LOCAL_HEAD = /@(?:mixin|function|each|for)\b[^{;@]*|^[ \t]+[$@][\w-]+ ?:|^\.[\w-]+ ?\(.*/gm;

export const stylesheet: FormatPack = {
  name: "stylesheet",
  version: "1",
  extensions: { css: "CSS", scss: "CSS", sass: "CSS", less: "CSS", pcss: "CSS", "min.css": null },
  scan(text, extension) {
    // It is a library's or a build's, with thousands of classes on a line.
    if (extension === "min.css") return { definitions: [], imports: [] };
    const source = maskSource(text, STYLESHEET);
    return {
      // The indented syntax has no braces or semicolons to read its statements by.
      definitions: extension === "sass" ? [] : toDefinitions(source, readStyleDefinitions(source)),
      imports: toImports(source, readStyleReferences(source)),
    };
  },
  createResolver: createStyleResolver,
  format: { readUses, isDetail: ({ kind }) => kind === "id" || kind === "keyframes" },
};

/** With `@import`, a file sees what was loaded before it without naming that, so any file may be the definer. */
function readUses(text: string): FormatUse[] {
  const source = maskSource(text, STYLESHEET);
  const locals = new Set(
    (source.mask.match(LOCAL_HEAD) ?? []).flatMap((head) => head.match(/[$@][\w-]+/g) ?? []),
  );
  return USES.flatMap(({ pattern, ...use }) =>
    matchUses(source, pattern, { ...use, places: ["file", "imports", "all"] }),
  ).map(
    // Any rule that matches an element may set its custom property.
    (use) =>
      use.name.startsWith("--") ? { ...use, places: ["all"] } : { ...use, isGuess: locals.has(use.name) },
  );
}
