import type { ParsedPack } from "../../contract.js";
import { rewriteFlow, usesFlow } from "./flow-rewrites.js";
import { INDIRECT_IMPORTS, readIndirectImports } from "./indirect-imports.js";
import { createJavaScriptResolver } from "./resolver.js";
import { RENAMED_EXPORTS, readScriptScope } from "./scope.js";
import { STATED_ALIASES } from "./stated-aliases.js";
import { rewriteTypeScript } from "./typescript-rewrites.js";

const FUNCTION = "[(arrow_function) (function_expression) (generator_function)]";
const DECLARATOR = "(variable_declarator name: (identifier) @name) @definition.variable";

const KEY = "[(property_identifier) @name (string (string_fragment) @name)]";
const PROPERTY_FUNCTION = `(pair key: ${KEY} value: ${FUNCTION}) @definition.method`;
// A call is `(_ arguments: …)` here, since naming each node's type makes the query several times slower to compile.
const WRAPPED_FUNCTION = `(_ function: (_) @wrapper arguments: (_ . ${FUNCTION}))`;
/** These give a function that stands for the one that they are given. */
const WRAPPERS = [
  "^(React[.])?(memo|forwardRef)$",
  "^(observer|(_[.])?(debounce|throttle)|(async|catch|wrap|with)[A-Z][A-Za-z]*)$",
  "[.](query|mutation|subscription|handler)$",
].join("|");

const NAMED =
  "(_ name: (_) @name parameters: (_)) @definition.function (_ name: (_) @name body: (class_body)) @definition.class";
const wrap = (inner: string) => `(_ arguments: (_ . [${inner}]))`;
/** As in `memo(forwardRef(function Row() {}))`. */
const WRAPPED_NAMED = wrap(`${NAMED} ${wrap(`${NAMED} ${wrap(NAMED)}`)}`);

/** Functions that are values. Those that a function only passes on, as options, are no more than its locals. */
const FUNCTION_VALUES = `
(return_statement (object ${PROPERTY_FUNCTION}))
(variable_declarator value: (_ body: (_ (object ${PROPERTY_FUNCTION}))))
${PROPERTY_FUNCTION} @outer
((pair key: ${KEY} value: ${WRAPPED_FUNCTION}) @definition.method @outer (#match? @wrapper "${WRAPPERS}"))
((variable_declarator name: (identifier) @name value: ${WRAPPED_FUNCTION}) @definition.function @outer
  (#match? @wrapper "${WRAPPERS}"))
((assignment_expression left: (_ property: (_) @name) right: ${WRAPPED_FUNCTION})
  @definition.function @outer (#match? @wrapper "${WRAPPERS}") (#not-eq? @name "exports"))
(export_statement value: [${WRAPPED_NAMED} (_ . [${NAMED} ${WRAPPED_NAMED}])])
((assignment_expression left: (_) @target right: [${NAMED} ${WRAPPED_NAMED}])
  (#eq? @target "module.exports"))
`;

const REQUIRE = "(_ function: (identifier) @callee arguments: (_ . (string) @required))";
const REQUIRED = `(variable_declarator name: (identifier) @name value: [${REQUIRE} (_ object: ${REQUIRE})])`;
/** As with `import`, such a name is defined in another file, unless it is exported from here or stands for data. */
const REQUIRED_NAME = `((program [(lexical_declaration ${REQUIRED} @definition.none)
  (variable_declaration ${REQUIRED} @definition.none)])
  (#eq? @callee "require") (#not-match? @required "[.]json.$"))`;

const SHARED = `
${REQUIRED_NAME}
(function_declaration name: (_) @name) @definition.function
(generator_function_declaration name: (_) @name) @definition.function
(class_declaration name: (_) @name) @definition.class
(method_definition name: (_) @name) @definition.method
(variable_declarator name: (identifier) @name value: ${FUNCTION}) @definition.function
(variable_declarator name: (identifier) @name value: (class)) @definition.class
((assignment_expression left: (_ property: (_) @name) right: ${FUNCTION}) @definition.function
  (#not-eq? @name "exports"))
((assignment_expression left: (_ property: (_) @name)
  right: [(arrow_function) (function_expression !name) (generator_function)]) @definition.function
  (#eq? @name "exports"))
${FUNCTION_VALUES}
(program [(lexical_declaration ${DECLARATOR}) (variable_declaration ${DECLARATOR})])
(export_statement [(lexical_declaration ${DECLARATOR}) (variable_declaration ${DECLARATOR})])
(import_statement source: (string) @import)
(export_statement source: (string) @import)
(call_expression function: (import) arguments: (arguments . (string) @import))
(call_expression function: (identifier) @callee arguments: (arguments . (string) @import) (#eq? @callee "require"))
${INDIRECT_IMPORTS}${STATED_ALIASES}${RENAMED_EXPORTS}`;

const JAVASCRIPT = `(field_definition property: (_) @name value: ${FUNCTION}) @definition.method`;

const TYPESCRIPT = `
(class_body (_ name: (_) @name value: ${FUNCTION}) @definition.method)
(abstract_class_declaration name: (_) @name) @definition.class
(abstract_method_signature name: (_) @name) @definition.method
(ambient_declaration (function_signature name: (_) @name) @definition.function)
(interface_body (method_signature name: (_) @name) @definition.method)
(ambient_declaration (class_declaration body: (class_body (method_signature name: (_) @name) @definition.method)))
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

const TEST_MARKS = ["test", "spec", "cy", "e2e", "e2e-spec", "vitest"];

/** JavaScript and TypeScript import each other, so they share a resolver. */
export const javascript: ParsedPack = {
  name: "javascript",
  version: "5",
  extensions: EXTENSIONS,
  tests: {
    files: Object.keys(EXTENSIONS).flatMap((extension) => TEST_MARKS.map((mark) => `*.${mark}.${extension}`)),
    family: "JavaScript",
    lentKinds: ["function"],
    loadOnlyImports: "mostly",
    reach: "file",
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
  prepare(text, grammar) {
    if (grammar === "javascript" && usesFlow(text)) return { text: rewriteFlow(text), grammar: "tsx" };
    return { text: grammar === "typescript" ? rewriteTypeScript(text) : text, grammar };
  },
  query: (grammar) => SHARED + (grammar === "javascript" ? JAVASCRIPT : TYPESCRIPT),
  wrappers: ["export_statement"],
  readImports: (node) => [{ specifier: node.text.slice(1, -1) }],
  readNames: (captured) => ({ scope: readScriptScope(captured), references: readIndirectImports(captured) }),
  createResolver: createJavaScriptResolver,
};
