import type { ParsedPack } from "../../contract.js";
import { createJavaScriptResolver } from "./resolver.js";
import { rewriteTypeScript } from "./typescript-rewrites.js";

const FUNCTION = "[(arrow_function) (function_expression) (generator_function)]";
const DECLARATOR = "(variable_declarator name: (identifier) @name) @definition.variable";

const SHARED = `
(function_declaration name: (_) @name) @definition.function
(generator_function_declaration name: (_) @name) @definition.function
(class_declaration name: (_) @name) @definition.class
(method_definition name: (_) @name) @definition.method
(variable_declarator name: (identifier) @name value: ${FUNCTION}) @definition.function
(variable_declarator name: (identifier) @name value: (class)) @definition.class
(assignment_expression left: (member_expression property: (_) @name) right: ${FUNCTION}) @definition.function
(program [(lexical_declaration ${DECLARATOR}) (variable_declaration ${DECLARATOR})])
(export_statement [(lexical_declaration ${DECLARATOR}) (variable_declaration ${DECLARATOR})])
(import_statement source: (string) @import)
(export_statement source: (string) @import)
(call_expression function: (import) arguments: (arguments . (string) @import))
(call_expression function: (identifier) @callee arguments: (arguments . (string) @import) (#eq? @callee "require"))
`;

const JAVASCRIPT = `(field_definition property: (_) @name value: ${FUNCTION}) @definition.method`;

const TYPESCRIPT = `
(public_field_definition name: (_) @name value: ${FUNCTION}) @definition.method
(abstract_class_declaration name: (_) @name) @definition.class
(abstract_method_signature name: (_) @name) @definition.method
(ambient_declaration (function_signature name: (_) @name) @definition.function)
(interface_declaration name: (_) @name) @definition.interface
(type_alias_declaration name: (_) @name) @definition.type
(enum_declaration name: (_) @name) @definition.enum
(internal_module name: (_) @name) @definition.namespace
(import_require_clause source: (string) @import)
`;

const EXTENSIONS = {
  js: "JavaScript",
  jsx: "JavaScript",
  mjs: "JavaScript",
  cjs: "JavaScript",
  ts: "TypeScript",
  mts: "TypeScript",
  cts: "TypeScript",
  tsx: "TypeScript",
};

/** JavaScript and TypeScript import each other, so they share a resolver. */
export const javascript: ParsedPack = {
  name: "javascript",
  version: "2",
  extensions: EXTENSIONS,
  tests: {
    files: Object.keys(EXTENSIONS).flatMap((extension) => [`*.test.${extension}`, `*.spec.${extension}`]),
    family: "JavaScript",
  },
  grammars: {
    js: "javascript",
    jsx: "javascript",
    mjs: "javascript",
    cjs: "javascript",
    ts: "typescript",
    mts: "typescript",
    cts: "typescript",
    tsx: "tsx",
  },
  prepare: (text, grammar) => ({ text: grammar === "typescript" ? rewriteTypeScript(text) : text, grammar }),
  query: (grammar) => SHARED + (grammar === "javascript" ? JAVASCRIPT : TYPESCRIPT),
  wrappers: ["export_statement"],
  readImports: (node) => [{ specifier: node.text.slice(1, -1) }],
  createResolver: createJavaScriptResolver,
};
