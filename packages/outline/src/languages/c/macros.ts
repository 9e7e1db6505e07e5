import { blank } from "../blank.js";

const MACRO = String.raw`(?:[A-Z][A-Z\d_]+|__declspec|alignas)(?:\([^()\n]*\))?`;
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

export function blankMacros(text: string): string {
  return text.replace(LINKAGE, blank).replace(MACROS, (macro, directive) => directive ?? blank(macro));
}
