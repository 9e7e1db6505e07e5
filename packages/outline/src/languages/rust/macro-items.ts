// The grammar takes a macro's arguments for tokens. Where they are items, as in `cfg_io! { pub fn read() {} }`, it
// reads the same items in an `extern` block. Every line stays in its place.

import { matchAny, matchInOrder } from "@gromit/text/internal";
import { blank } from "../blank.js";
import { applyEdits, type Edit, pairBrackets } from "../source-edits.js";

const NO_CODE = matchAny(
  [
    /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/,
    /\br(#{0,9})"[\s\S]*?(?:"\1|$)/,
    /"(?:[^"\\]|\\[\s\S])*"?/,
    /'(?:[^'\\\n]|\\.[^'\n]{0,8})'/,
  ],
  "g",
);
const MACRO_CALL = /^([ \t]*)(?:\w+::){0,9}(\w+)![ \t]*[{(]/gm;
const ATTRIBUTES = /(?:#!?\[[^\]]{0,999}\]\s*){0,20}/;
const ITEM_START = matchInOrder(
  [
    /\s*/,
    ATTRIBUTES,
    matchAny([
      /(?:pub|impl)\b/,
      /(?:use|mod|fn|struct|enum|trait|type|const|static|async fn|unsafe \w+) /,
      /macro_rules!|if #\[|\w+! \{/,
    ]),
  ],
  "y",
);
/** Their items are written into another crate, or are the text of a test. */
const TEMPLATE = /quote|^(?:stringify|matches|assert\w*)$/;
const CONDITION = /\b(?:else\s+)?if #\[[^\]]{0,999}\]\s*(?=\{)|\belse\s*(?=\{)/y;
const FLAGS = /\bstruct \w+(: \w+ )\{/g;

export function unwrapMacroItems(text: string): string {
  if (!text.includes("!")) return text;
  const calls = [...text.matchAll(MACRO_CALL)];
  if (!calls.some(({ 0: call, index }) => call.endsWith("{") || startsItem(text, index + call.length)))
    return text;
  const code = text.replace(NO_CODE, blank);
  const closers = pairBrackets(code);

  const edits: Edit[] = [];
  let skippedThrough = 0;
  for (const { 0: call, 1: indent, 2: name = "", index } of code.matchAll(MACRO_CALL)) {
    const opener = index + call.length - 1;
    const closer = closers.get(opener);
    if (closer === undefined || index < skippedThrough) continue;
    if (TEMPLATE.test(name) || name === "bitflags") skippedThrough = closer;
    if (TEMPLATE.test(name) || !startsItem(code, opener + 1)) continue;
    edits.push([index, opener + 1, `${indent}extern {`], [closer, closer + 1, "}"]);
    if (name === "cfg_if") edits.push(...unwrapBranches(code, opener, closers));
    if (name === "bitflags") edits.push(...emptyFlags(code, opener, closers));
  }
  return applyEdits(text, edits).replace(/\bstatic ref (?=\w)/g, "static ");
}

function startsItem(code: string, at: number): boolean {
  ITEM_START.lastIndex = at;
  return ITEM_START.test(code);
}

/** `if #[cfg(unix)] { … } else { … }` becomes a block for each branch. */
function unwrapBranches(code: string, opener: number, closers: ReadonlyMap<number, number>): Edit[] {
  const edits: Edit[] = [];
  let end: number | undefined = opener;
  while (end !== undefined) {
    let start = end + 1;
    while (code.charCodeAt(start) <= 32) start++;
    CONDITION.lastIndex = start;
    const condition: string | undefined = CONDITION.exec(code)?.[0];
    if (condition === undefined) break;
    edits.push([start, start + condition.length, `extern ${blank(condition)}`]);
    end = closers.get(start + condition.length);
  }
  return edits;
}

/** `struct Mode: u8 { const READ = 1; }` becomes a struct with no fields. */
function emptyFlags(code: string, opener: number, closers: ReadonlyMap<number, number>): Edit[] {
  const edits: Edit[] = [];
  let end = opener;
  for (const { 0: head, 1: type = "", index } of code.slice(opener, closers.get(opener)).matchAll(FLAGS)) {
    const brace = opener + index + head.length - 1;
    const closer = closers.get(brace);
    if (closer === undefined || brace < end) continue;
    end = closer;
    edits.push([brace - type.length, end, ` {${blank(code.slice(brace + 1, end))}`]);
  }
  return edits;
}
