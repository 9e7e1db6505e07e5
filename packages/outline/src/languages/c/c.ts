import { matchAny } from "@gromit/text/internal";
import type { ParsedPack } from "../../contract.js";
import { keepDefinitions } from "./macros.js";
import { createIncludeResolver } from "./resolver.js";

/** A function's declarator, inside those that say that it returns a pointer or a reference. */
function declaring(name: string, grammar: string): string {
  const plain = `(function_declarator declarator: ${name} @name)`;
  const pointer = `(pointer_declarator declarator: [${plain} (pointer_declarator declarator: ${plain})])`;
  return `declarator: [${plain} ${pointer} ${grammar === "cpp" ? `(reference_declarator ${plain})` : ""}]`;
}

const shared = (grammar: string) => `
(function_definition ${declaring("(identifier)", grammar)}) @definition.function
((declaration ${declaring("(identifier)", grammar)}) @definition.function @outer
  (#not-match? @outer "^static"))
(struct_specifier name: (_) @name body: (_)) @definition.struct
(union_specifier name: (_) @name body: (_)) @definition.struct
(enum_specifier name: (_) @name body: (_)) @definition.enum
(type_definition type: (struct_specifier !name) declarator: (type_identifier) @name) @definition.struct
(type_definition type: (enum_specifier !name) declarator: (type_identifier) @name) @definition.enum
(type_definition declarator: [
  (type_identifier) @name
  (pointer_declarator declarator: (type_identifier) @name)
  (function_declarator declarator: (parenthesized_declarator (pointer_declarator declarator: (_) @name)))
]) @definition.type
(preproc_function_def name: (_) @name) @definition.macro @outer
(preproc_def name: (_) @name value: (_)) @definition.constant
(preproc_include path: [(string_literal) (system_lib_string)] @import)
`;

// A macro that defines a function, as in `TEST(name) { … }`.
const C = `(function_definition declarator: (parenthesized_declarator (identifier) @name)) @definition.function @outer`;

const MEMBER = "[(field_identifier) (destructor_name) (operator_name)]";
const CPP = `
(class_specifier name: (template_type name: (_) @name) body: (_)) @definition.class
(struct_specifier name: (template_type name: (_) @name) body: (_)) @definition.struct
(class_specifier name: (_) @name body: (_)) @definition.class
(function_definition ${declaring("(qualified_identifier)", "cpp")}) @definition.method
(function_definition ${declaring(MEMBER, "cpp")}) @definition.function
(field_declaration ${declaring(MEMBER, "cpp")}) @definition.method
(declaration declarator: (function_declarator declarator: (destructor_name) @name)) @definition.method
(alias_declaration name: (_) @name) @definition.type @outer
(concept_definition name: (_) @name) @definition.type
`;

const CPP_EXTENSIONS = "cc cpp cxx hh hpp hxx ipp inl tpp".split(" ");
const ONLY_IN_CPP = matchAny(
  [
    /^[ \t]*(?:(?:namespace|class|using)\s+\w|template\s*<|(?:public|private):)/,
    // A standard header, which has no extension.
    /^[ \t]*#\s*include\s*<\w+>/,
    /\bstd::|^U(?:CLASS|STRUCT|ENUM)\(/,
  ],
  "m",
);

export function chooseGrammar(text: string, usual: string): string {
  if (usual !== "c-or-cpp") return usual;
  return ONLY_IN_CPP.test(text) ? "cpp" : "c";
}

/** C and C++ include each other, and a .h file may be either. */
export const c: ParsedPack = {
  name: "c",
  version: "2",
  extensions: {
    c: "C",
    h: "C",
    cc: "C++",
    cpp: "C++",
    cxx: "C++",
    hh: "C++",
    hpp: "C++",
    hxx: "C++",
    ipp: "C++",
    inl: null,
    tpp: null,
  },
  tests: {
    files: ["c", "cc", "cpp", "cxx"].flatMap((extension) =>
      ["test_*", "tst_*", "*_test", "*_unittest"].map((name) => `${name}.${extension}`),
    ),
    family: "C",
    reach: "language",
  },
  grammars: { c: "c", h: "c-or-cpp", ...Object.fromEntries(CPP_EXTENSIONS.map((name) => [name, "cpp"])) },

  prepare: (text, grammar) => ({ text: keepDefinitions(text), grammar: chooseGrammar(text, grammar) }),

  query: (grammar) => (grammar === "cpp" ? CPP : C) + shared(grammar),
  wrappers: ["template_declaration"],
  // The angle brackets are kept, since they change where the file is looked for.
  readImports: (node) => [{ specifier: node.text.replaceAll('"', "") }],
  createResolver: createIncludeResolver,
};
