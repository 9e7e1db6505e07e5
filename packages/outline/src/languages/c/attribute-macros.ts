// In `static int __init start(void)` the grammar takes `__init` for the name, and loses the function.

import { matchOneWord } from "@gromit/text/internal";
import { blank } from "../blank.js";
import type { Edit } from "../source-edits.js";

/** The words before a function's name, on its line or on the one above, and that name. */
const HEAD =
  /^[ \t]*((?:[A-Za-z_]\w*[ \t*&]+){0,9}[A-Za-z_]\w*(?:[ \t*&]+|[ \t*&]*\r?\n))[A-Za-z_][\w:]* ?\((?!\()/gm;
/** As in `static __printf(1, 2) int log(…)`. */
const WITH_ARGUMENTS = /\b__(?!attribute|typeof|asm|decltype)\w+\([^()\n]*\)(?=[ \t]+[A-Za-z_])/g;
/** As in `) __acquires(lock)` and `) const NOEXCEPT`. */
const TRAILING = /(\s*(?:const\s+)?)((?:(?:__\w+|[A-Z][A-Z\d_]+)\b(?:\([^()\n]*\))?\s*){1,4})(?=[{;])/y;

const QUALIFIER = matchOneWord(`static extern inline const volatile register virtual explicit friend constexpr
  consteval restrict mutable typename _Noreturn`);
const PRIMITIVE = matchOneWord("void char short int long float double signed unsigned bool auto");
const TAG = matchOneWord("struct enum union class");
const STATEMENT =
  matchOneWord(`return else do case goto new delete throw typedef using template operator namespace
  co_return co_await co_yield if while for sizeof and or not`);
const ATTRIBUTE = /^(?:__(?![us]\d|[bl]e\d)|(?:asmlinkage|noinline|notrace)$)/;

/** Blanks the macros around each function's name. `code` has its comments, strings and directives blanked. */
export function findAttributeMacros(code: string, closers: ReadonlyMap<number, number>): Edit[] {
  const edits: Edit[] = [];
  const erase = (start: number, text: string) => edits.push([start, start + text.length, blank(text)]);
  const plain = code.replace(WITH_ARGUMENTS, (macro, start) => {
    erase(start, macro);
    return blank(macro);
  });

  for (const { 0: head, 1: prefix = "", index } of plain.matchAll(HEAD)) {
    const words = [...prefix.matchAll(/\w+/g)];
    if (words.some(([word]) => STATEMENT.test(word))) continue;
    const start = index + head.indexOf(prefix);
    for (const macro of listMacros(words)) erase(start + macro.index, macro[0]);

    const end = closers.get(index + head.length - 1);
    if (end === undefined) continue;
    TRAILING.lastIndex = end + 1;
    const [, before = "", macros] = TRAILING.exec(plain) ?? [];
    if (macros) erase(end + 1 + before.length, macros);
  }
  return edits;
}

/** A function has one type, so all other words that aren't keywords are macros. */
function listMacros(words: readonly RegExpExecArray[]): RegExpExecArray[] {
  const isTagged = (at: number) => TAG.test(words[at]?.[0] ?? "") || TAG.test(words[at - 1]?.[0] ?? "");
  const others = words.filter(
    ([word], at) => !QUALIFIER.test(word) && !PRIMITIVE.test(word) && !isTagged(at),
  );
  if (words.some(([word]) => PRIMITIVE.test(word) || TAG.test(word))) return others;
  const named = others.filter(([word]) => !ATTRIBUTE.test(word));
  const type = named.find(([word]) => /[a-z]/.test(word)) ?? named[0] ?? others[0];
  return others.filter((word) => word !== type);
}
