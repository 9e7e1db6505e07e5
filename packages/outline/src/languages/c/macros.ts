import { blank } from "../blank.js";
import { flattenSplitConditionals, NO_CODE } from "../conditionals.js";
import { applyEdits, pairBrackets } from "../source-edits.js";
import { findAttributeMacros } from "./attribute-macros.js";
import { findStatementMacros } from "./statement-macros.js";

const MACRO = String.raw`(?:[A-Z][A-Z\d_]+|__declspec|__packed|__aligned|alignas)(?:\([^()\n]*\))?`;
const DECORATIONS = "API|EXPORT|EXTERN|PUBLIC|INLINE|CONSTEXPR\\d*|NODISCARD|NORETURN|DEPRECATED";

/** Macros in places where the grammar, which can't expand them, would lose the definition that follows. */
const PATTERNS = [
  // class CORE_API Widget : Base {
  String.raw`(?<=\b(?:class|struct) )(?:${MACRO}[ \t]+){1,3}(?=(?!final\b)[\w:]+(?:\s+final)?\s*(?:\{|:[^:]))`,
  // CORE_API int open(void);
  String.raw`\b(?:[A-Z][A-Z\d_]*_(?:${DECORATIONS})|WINAPI|CALLBACK)(?=[ \t]+[A-Za-z_])`,
  // QT_BEGIN_NAMESPACE, on a line of its own
  String.raw`^[ \t]*_*[A-Z][A-Z\d]*_[A-Z\d_]+[ \t]*$`,
];

/** Matched first, so that the other patterns leave it alone. */
const DIRECTIVE = String.raw`^[ \t]*#(?:.*\\\r?\n)*.*`;
const MACROS = new RegExp(`(${DIRECTIVE})|${PATTERNS.join("|")}`, "gm");

/** The braces of `extern "C" {` are each inside an `#ifdef`, which the grammar can't pair. */
const LINKAGE = /^#[ \t]*if(?=.*__cplusplus).*\r?\n\s*(?:extern\s+"C"\s*\{|\}).*\r?\n\s*#[ \t]*endif.*/gm;

const DIRECTIVES = new RegExp(DIRECTIVE, "gm");

/** Blanks the macros that only decorate a declaration. All that could be a use of a name is left. */
export function blankMacros(source: string): string {
  const text = source
    .replace(LINKAGE, blank)
    .replace(MACROS, (macro, directive) => directive ?? blank(macro));
  const code = keepOnlyCode(text);
  return applyEdits(text, findAttributeMacros(code, pairBrackets(code)));
}

/** Also drops what only stands in an outline's way: macros that are statements, and the rival branches of an `#if`. */
export function keepDefinitions(source: string): string {
  const text = flattenSplitConditionals(source.replace(LINKAGE, blank));
  const code = keepOnlyCode(text);
  return blankMacros(applyEdits(text, findStatementMacros(code, pairBrackets(code))));
}

/** A directive leaves a `;`, so that what is before it and what is after aren't read as one declaration. */
function keepOnlyCode(text: string): string {
  return text.replace(NO_CODE, blank).replace(DIRECTIVES, (directive) => `;${blank(directive).slice(1)}`);
}
