// To the grammar, `UFUNCTION(BlueprintPure)` and `DISALLOW_COPY(Cart);` in a class are constructors.

import { blank } from "../blank.js";
import type { Edit } from "../source-edits.js";

const MACRO_CALL = /^([ \t]*)([A-Z][A-Z\d]{2,}|[A-Z][A-Z\d]*_[A-Z\d]*(?:_\w*)?)[ \t]*\(/gm;
/** Unreal's and Qt's, which may share a line with what they describe. */
const REFLECTION = /\b(?:U(?:PROPERTY|FUNCTION|CLASS|STRUCT|ENUM|INTERFACE|META|PARAM)|Q_PROPERTY) ?\(/g;
const QT_SECTION = /^([ \t]*)(?:signals|Q_SIGNALS|(?:public|protected|private) (?:slots|Q_SLOTS))(?=:)/gm;
/** GoogleTest's `TEST_F(Suite, Name) {`. */
const TEST_CASE = /^(?:TYPED_)?TEST(?:_[FP])?\(\w+, ?(\w+)\)(?=\s*\{)/gm;
const TYPE_NAME = /\b(?:class|struct)\s+(?:[A-Z\d]+_[A-Z\d_]+ )?(\w+)/g;
/** What follows a whole statement. A brace, a colon or an operator would belong to the macro's line. */
const AFTER_STATEMENT = /[ \t]*(?:;|\r?\n\s*(?:[\w}~[;]|$))/y;
/** `API(int)` on the line above `open(void)` is its type. */
const BARE_FUNCTION = /\s*(\w+) ?\(/y;

/** Blanks the macros that stand alone. `code` has its comments, strings and directives blanked. */
export function findStatementMacros(code: string, closers: ReadonlyMap<number, number>): Edit[] {
  const types = new Set([...code.matchAll(TYPE_NAME)].map(([, name]) => name));
  const edits: Edit[] = [];
  const erase = (start: number, end: number) => edits.push([start, end, blank(code.slice(start, end))]);
  let erasedThrough = 0;

  function standsAlone(start: number, end: number): boolean {
    const previous = findPreviousMark(code, start);
    if (previous >= 0 && !";{}:)".includes(code.charAt(previous)) && !followsBareMacro(code, previous))
      return false;
    AFTER_STATEMENT.lastIndex = end;
    BARE_FUNCTION.lastIndex = end;
    const next = BARE_FUNCTION.exec(code)?.[1];
    return (
      AFTER_STATEMENT.test(code) && (next === undefined || types.has(next) || /^[A-Z\d]+(?:_|$)/.test(next))
    );
  }

  for (const { 0: call, 1: indent = "", 2: name, index } of code.matchAll(MACRO_CALL)) {
    const closer = closers.get(index + call.length - 1);
    if (closer === undefined || index < erasedThrough || types.has(name)) continue;
    if (!standsAlone(index, closer + 1) || holdsBlock(code, index, closer)) continue;
    erase(index + indent.length, closer + 1);
    erasedThrough = closer;
  }
  erasedThrough = 0;
  for (const { 0: call, index } of code.matchAll(REFLECTION)) {
    const closer = closers.get(index + call.length - 1);
    if (closer === undefined || index < erasedThrough) continue;
    erase(index, closer + 1);
    erasedThrough = closer;
  }
  for (const { 0: label, 1: indent, index } of code.matchAll(QT_SECTION))
    edits.push([index, index + label.length, `${indent}public`]);
  for (const { 0: head, 1: name, index } of code.matchAll(TEST_CASE))
    edits.push([index, index + head.length, `void ${name}()`]);
  return edits;
}

/** Such as `Q_OBJECT`. */
function followsBareMacro(code: string, last: number): boolean {
  return /\n[ \t]*[A-Z]+_[A-Z_]+$/.test(code.slice(Math.max(0, last - 60), last + 1));
}

function findPreviousMark(code: string, start: number): number {
  let at = start - 1;
  while (at >= 0 && code.charCodeAt(at) <= 32) at--;
  return at;
}

/** Definitions may be written out in a macro's arguments. */
function holdsBlock(code: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (code[at] === "{") return true;
  return false;
}
