import type { ParsedPack, SyntaxNode } from "../../contract.js";
import { fieldText, firstReferences, qualify } from "../references.js";
import { createPhpResolver } from "./resolver.js";

const CLASS = "[(name) (qualified_name)] @reference";

const QUERY = `
(class_declaration name: (_) @name @declared) @definition.class
(interface_declaration name: (_) @name @declared) @definition.interface
(trait_declaration name: (_) @name @declared) @definition.trait
(enum_declaration name: (_) @name @declared) @definition.enum
(function_definition name: (_) @name @declared) @definition.function
(method_declaration name: (_) @name) @definition.method
(const_declaration (const_element . (name) @name)) @definition.constant
(namespace_definition) @namespace
(namespace_use_clause) @import @use
[(require_expression) (require_once_expression) (include_expression) (include_once_expression)] @import
(named_type ${CLASS})
(base_clause ${CLASS})
(class_interface_clause ${CLASS})
(use_declaration ${CLASS})
(attribute ${CLASS})
(object_creation_expression ${CLASS})
(scoped_call_expression scope: ${CLASS})
(scoped_property_access_expression scope: ${CLASS})
(class_constant_access_expression . ${CLASS})
(binary_expression "instanceof" right: ${CLASS})
`;

const INCLUDE = /^\w+[\s(]*(?:(__DIR__|dirname\(\s*__(FILE|DIR)__\s*\))\s*\.\s*)?["']([^"'$]+)["'][\s)]*$/;

export const php: ParsedPack = {
  name: "php",
  version: "1",
  extensions: { php: "PHP" },
  tests: { files: ["*Test.php"], reach: "folder" },
  grammars: { php: "php" },
  query: () => QUERY,

  readImports(node) {
    if (node.type === "namespace_use_clause") return [{ specifier: usedName(node) }];
    const [, base, parentOf, path] = INCLUDE.exec(node.text) ?? [];
    if (!path || (!base && path.startsWith("/"))) return [];
    return [{ specifier: `${parentOf === "DIR" ? ".." : "."}/${path.replace(/^\//, "")}` }];
  },

  /** A file's own text says what each name in it stands for, so references are qualified in full. */
  readNames(captured) {
    const namespaces = captured("namespace");
    const aliases = new Map(
      captured("use").map((clause) => {
        const name = usedName(clause);
        return [fieldText(clause, "alias") || name.replace(/^.*\\/, ""), name];
      }),
    );

    function inNamespace(node: SyntaxNode): string {
      const namespace = namespaces.findLast(({ startIndex }) => startIndex < node.startIndex);
      return qualify(namespace ? fieldText(namespace, "name") : "", node.text, "\\");
    }

    function readClassName(node: SyntaxNode): string | undefined {
      const [head = "", ...rest] = node.text.split("\\");
      if (head === "") return rest.join("\\");
      if (/^(?:self|static|parent)$/.test(head)) return undefined;
      const alias = aliases.get(head);
      if (alias === undefined) return inNamespace(node);
      return rest.length > 0 ? [alias, ...rest].join("\\") : undefined;
    }

    return {
      scope: { declares: captured("declared").map(inNamespace) },
      references: firstReferences(captured("reference"), readClassName),
    };
  },

  createResolver: createPhpResolver,
};

/** The full name in a clause of `use`, with the prefix of its group if it is in one. */
function usedName(clause: SyntaxNode): string {
  const group = clause.parent?.type === "namespace_use_group" ? clause.parent : undefined;
  const name = clause.firstNamedChild?.text ?? "";
  return qualify(group?.previousNamedSibling?.text ?? "", name, "\\").replace(/^\\/, "");
}
