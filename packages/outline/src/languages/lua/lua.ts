import type { ParsedPack } from "../../contract.js";

const NAME = "[(identifier) @name (dot_index_expression field: (_) @name)]";
const FUNCTION = `(assignment_statement (variable_list . ${NAME}) (expression_list . (function_definition)))`;
const VALUE = "[(table_constructor) (string) (number) (true) (false) (binary_expression) (function_call)]";
const FIELD = "[(identifier) @name (dot_index_expression table: (identifier) field: (_) @name)]";
const VARIABLE = `(assignment_statement (variable_list . ${FIELD}) (expression_list . ${VALUE} @value))`;
/** What `require` gives is an import. */
const IS_OWN = String.raw`(#not-match? @value "^require\\b")`;
const STRING = "(string content: (_) @import)";

const QUERY = `
(function_declaration name: (method_index_expression method: (_) @name)) @definition.method
(function_declaration name: ${NAME}) @definition.function
${FUNCTION} @definition.function
(field . (identifier) @name . "=" . (function_definition)) @definition.function @outer
(chunk ${VARIABLE} @definition.variable ${IS_OWN})
(chunk (variable_declaration ${VARIABLE} @definition.variable) ${IS_OWN})
(function_call name: (identifier) @callee arguments: (arguments . ${STRING})
  (#any-of? @callee "require" "dofile" "loadfile"))
(function_call arguments: (arguments . (identifier) @callee . ${STRING}) (#eq? @callee "require"))
`;

export const lua: ParsedPack = {
  name: "lua",
  version: "1",
  extensions: { lua: "Lua" },
  tests: { files: ["*_spec.lua", "*_test.lua", "test_*.lua"] },
  grammars: { lua: "lua" },
  query: () => QUERY,
  readImports: ({ text }) => [{ specifier: text }],
  createResolver: async (tree) => (await import("./resolver.js")).createLuaResolver(tree),
};
