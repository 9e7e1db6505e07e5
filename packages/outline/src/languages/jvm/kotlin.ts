import type { ParsedPack, SyntaxNode } from "../../contract.js";
import { firstReferences, qualify } from "../references.js";
import { rewriteKotlin } from "./kotlin-rewrites.js";
import { readJvmImports, readJvmNames } from "./names.js";
import { createJvmResolver, EXTENSION_MARK } from "./resolver.js";
import { JVM_TESTS } from "./tests.js";

const QUERY = `
(class_declaration "interface" name: (_) @name) @definition.interface
(class_declaration name: (_) @name (enum_class_body)) @definition.enum
(class_declaration name: (_) @name @local) @definition.class
(object_declaration name: (_) @name @local) @definition.class
(type_alias type: (_) @name @local) @definition.type
(function_declaration name: (_) @name @local) @definition.function
(secondary_constructor "constructor" @name) @definition.method
(source_file (property_declaration (variable_declaration . (identifier) @name)) @definition.variable)
(import) @import
(package_header (qualified_identifier) @package)
(source_file [
  (class_declaration name: (_) @declared)
  (object_declaration name: (_) @declared)
  (type_alias type: (_) @declared)
  (function_declaration name: (_) @declared)
  (property_declaration (variable_declaration . (identifier) @declared))
])
(type_parameter (identifier) @local)
(enum_entry (identifier) @local)
(variable_declaration . (identifier) @local)
(parameter . (identifier) @local)
(class_parameter (identifier) @local)
(user_type . (identifier) @reference)
(navigation_expression . (identifier) @reference)
(value_argument (identifier) @reference .)
(call_expression . (identifier) @call)
`;

export const kotlin: ParsedPack = {
  name: "kotlin",
  version: "1",
  extensions: { kt: "Kotlin", kts: "Kotlin" },
  tests: { files: ["*Test.kt", "*Tests.kt"], ...JVM_TESTS },
  grammars: { kt: "kotlin", kts: "kotlin" },
  prepare: (text, grammar) => ({ text: rewriteKotlin(text), grammar }),
  query: () => QUERY,
  readImports: readJvmImports,

  readNames(captured, text) {
    const { scope, references } = readJvmNames(captured, text);
    const inPackage = (name: string) => qualify(scope.within?.[0] ?? "", name, ".");
    const declaredAs = (name: SyntaxNode) =>
      name.text + (text[name.startIndex - 1] === "." ? EXTENSION_MARK : "");
    const shared = captured("declared").filter((name) => !hasModifier(name, "private"));
    const nameInJava = /^@file:JvmName\("(\w+)"\)/m.exec(text)?.slice(1) ?? [];
    // An `actual` declaration depends on its `expect` one, which has the same name.
    const actual = shared.filter((name) => hasModifier(name, "actual"));
    return {
      scope: { ...scope, declares: [...new Set([...shared.map(declaredAs), ...nameInJava])].map(inPackage) },
      references: [...firstReferences(actual, declaredAs), ...references],
    };
  },

  createResolver: createJvmResolver,
};

function hasModifier(name: SyntaxNode, modifier: string): boolean {
  const declaration = name.parent?.type === "variable_declaration" ? name.parent.parent : name.parent;
  const modifiers = declaration?.firstChild;
  return modifiers?.type === "modifiers" && modifiers.children.some(({ text }) => text === modifier);
}
