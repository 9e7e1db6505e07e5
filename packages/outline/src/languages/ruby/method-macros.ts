// Calls that define methods. A definition's name is a node's text, so their symbols are rewritten as strings.

/** Each of their arguments is a method. */
const DEFINE_EACH =
  `attr attr_reader attr_writer attr_accessor mattr_reader mattr_writer mattr_accessor cattr_reader
  cattr_writer cattr_accessor class_attribute delegate`.split(/\s+/);
/** Only their first argument is. */
const DEFINE_FIRST = `define_method define_singleton_method alias_method belongs_to has_one has_many
  has_and_belongs_to_many`.split(/\s+/);

const quoteAll = (names: readonly string[]) => names.map((name) => `"${name}"`).join(" ");
const NAME = "(string . (string_content) @name .)";

/** A call with no receiver is `(_ . …)` here, since naming its type makes the query twice as slow to compile. */
export const METHOD_MACROS = `
((_ . (identifier) @callee . (argument_list ${NAME} @definition.method))
  (#any-of? @callee ${quoteAll(DEFINE_EACH)}))
((_ . (identifier) @callee . (argument_list . ${NAME})) @definition.method
  (#any-of? @callee ${quoteAll(DEFINE_FIRST)}))
((_ . (identifier) @callee . (argument_list . ${NAME} . [(lambda) (call)]))
  @definition.method (#eq? @callee "scope"))
(alias name: (identifier) @name) @definition.method
`;

const SYMBOL = String.raw`:\w+[?!=]?`;
const CALLS = [...DEFINE_EACH, ...DEFINE_FIRST, "scope"].join("|");
const SYMBOL_LIST = new RegExp(
  String.raw`(^[ \t]*(?:(?:private|protected|public) )?(?:${CALLS})[ (]\s*)(${SYMBOL}(?:,\s*${SYMBOL})*)`,
  "gm",
);

export function quoteMethodNames(text: string): string {
  return text
    .replace(SYMBOL_LIST, (_, call, symbols) => call + symbols.replace(/:(\w+[?!=]?)/g, '"$1"'))
    .replace(/^([ \t]*alias ):(?=\w)/gm, "$1");
}
