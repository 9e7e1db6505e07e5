import { matchAny, matchInOrder } from "@gromit/text/internal";
import type { ParsedPack } from "../../contract.js";
import { blank } from "../blank.js";
import { javascript } from "./javascript.js";

// Comments are matched so that a script in one is passed over. An attribute may hold ">", as `generic` does.
const SCRIPT = matchAny(
  [
    // A comment is matched so that a script inside it isn't.
    /<!--[\s\S]*?(?:-->|$)/,
    matchInOrder([
      /(?<=(?:^|[\n>])[ \t]{0,8})<script(?=[\s>])/,
      // Its attributes, and its code.
      /((?:"[^"]*"|'[^']*'|[^"'<>])*?)/,
      /\/>|>([\s\S]*?)(?:<\/script\s*>|$)/,
    ]),
  ],
  "g",
);

const GRAMMARS: Readonly<Record<string, string>> = { ts: "typescript", typescript: "typescript", tsx: "tsx" };

/** Vue and Svelte files, read as their script blocks with all else blanked. */
export const component: ParsedPack = {
  ...javascript,
  name: "component",
  version: "1",
  extensions: { vue: "Vue", svelte: "Svelte" },
  tests: { family: "JavaScript" },
  grammars: { vue: "component", svelte: "component" },

  prepare(source) {
    let grammar = "javascript";
    let text = "";
    let read = 0;
    for (const { 0: block, 1: attributes, 2: code = "", index } of source.matchAll(SCRIPT)) {
      if (attributes === undefined || /json|template|html/.test(attribute(attributes, "type"))) continue;
      const start = index + `<script${attributes}>`.length;
      const src = attribute(attributes, "src");
      text += blank(source.slice(read, index));
      text += `;${src && `import ${JSON.stringify(src)};`}${blank(source.slice(index, start))}${code}`;
      read = Math.min(start + code.length, index + block.length);
      if (grammar !== "tsx") grammar = GRAMMARS[attribute(attributes, "lang")] ?? grammar;
    }
    return { text, grammar };
  },
};

function attribute(attributes: string, name: string): string {
  return new RegExp(`\\s${name}\\s*=\\s*["']?([^"'\\s]+)`).exec(attributes)?.[1] ?? "";
}
