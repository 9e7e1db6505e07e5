import type { Node } from "web-tree-sitter";
import type { Language } from "../language.js";
import { qualify } from "../references.js";
import { readJvmImports, readJvmNames } from "./names.js";
import { createJvmResolver, EXTENSION_MARK } from "./resolver.js";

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

export const kotlin: Language = {
  grammars: { kt: "kotlin", kts: "kotlin" },
  query: () => QUERY,
  wrappers: [],
  readImports: readJvmImports,

  readNames(captured, text) {
    const shared = captured("declared").filter((name) => !isPrivate(name));
    const isExtension = ({ startIndex }: Node) => text[startIndex - 1] === ".";
    const { scope, references } = readJvmNames(captured, text);
    const declares = shared.map(
      (name) => qualify(scope.within?.[0] ?? "", name.text, ".") + (isExtension(name) ? EXTENSION_MARK : ""),
    );
    return { scope: { ...scope, declares: [...new Set(declares)] }, references };
  },

  createResolver: createJvmResolver,
};

function isPrivate(name: Node): boolean {
  const declaration = name.parent?.type === "variable_declaration" ? name.parent.parent : name.parent;
  const modifiers = declaration?.firstChild;
  return modifiers?.type === "modifiers" && modifiers.children.some(({ text }) => text === "private");
}
