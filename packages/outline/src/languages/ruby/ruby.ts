import type { ParsedPack, SyntaxNode } from "../../contract.js";
import { enclosing, fieldText, firstReferences } from "../references.js";
import { METHOD_MACROS, quoteMethodNames } from "./method-macros.js";
import { createRubyResolver } from "./resolver.js";

const QUERY = `
(class name: (_) @name @declared) @definition.class
(module name: (_) @name @declared) @definition.module
(method name: (_) @name) @definition.method
(singleton_method name: (_) @name) @definition.method
(assignment left: (constant) @name @declared) @definition.constant
((call method: (identifier) @callee arguments: (_)) @import
  (#any-of? @callee "require" "require_relative" "require_dependency" "autoload" "load"))
(constant) @reference
`;

const CONSTANT_PATH = /[A-Z]\w*(?:::[A-Z]\w*)*/y;

/** The ways to write a path from the file's own place, each with what makes it a relative one. */
const PATH_FORMS: readonly [form: RegExp, prefix: string][] = [
  [/^["']([^"'#]+)["']$/, ""],
  [/^"#\{(?:__dir__|File\.dirname\(__FILE__\))\}\/([^"#]+)"$/, "./"],
  [/^File\.expand_path\(["']([^"'#]+)["'],\s*(?:__dir__|File\.dirname\(__FILE__\))\)$/, "./"],
  [/^File\.expand_path\(["']\.\.\/([^"'#]+)["'],\s*__FILE__\)$/, "./"],
  [/^File\.join\((?:__dir__|File\.dirname\(__FILE__\)),\s*["']([^"'#]+)["']\)$/, "./"],
];

export const ruby: ParsedPack = {
  name: "ruby",
  version: "2",
  extensions: { rb: "Ruby", rake: "Ruby" },
  tests: {
    files: ["*_spec.rb", "*_test.rb", "test_*.rb"],
    helperFiles: ["test", "spec", "rails"].flatMap((tool) => [`${tool}_helper.rb`, `${tool}_helpers.rb`]),
    reach: "language",
  },
  grammars: { rb: "ruby", rake: "ruby" },
  prepare: (text, grammar) => ({ text: quoteMethodNames(text), grammar }),
  query: () => QUERY + METHOD_MACROS,

  readImports(node) {
    const method = fieldText(node, "method");
    // `params.require` and `YAML.load` are other methods.
    if (method !== "autoload" && !["", "Kernel"].includes(fieldText(node, "receiver"))) return [];
    const argument = node.childForFieldName("arguments")?.namedChild(method === "autoload" ? 1 : 0);
    return PATH_FORMS.flatMap(([form, prefix]) => {
      const path = form.exec(argument?.text ?? "")?.[1];
      return path ? [{ specifier: (method === "require_relative" ? "./" : prefix) + path }] : [];
    });
  },

  readNames(captured, text) {
    const declared = captured("declared");
    const declarations = new Set(declared.map(({ startIndex }) => startIndex));
    const namespaces = declared.filter(({ parent }) => parent?.type !== "assignment").map(fullName);

    function readConstant({ startIndex }: SyntaxNode): string | undefined {
      if (
        declarations.has(startIndex) ||
        /[\w)]::$|\.$/.test(text.slice(Math.max(0, startIndex - 3), startIndex))
      ) {
        return undefined;
      }
      CONSTANT_PATH.lastIndex = startIndex;
      return (text.endsWith("::", startIndex) ? "::" : "") + (CONSTANT_PATH.exec(text)?.[0] ?? "");
    }

    return {
      scope: {
        declares: [...new Set(declared.map(fullName))],
        within: [...new Set(namespaces)].sort((left, right) => right.length - left.length),
      },
      references: firstReferences(captured("reference"), readConstant),
    };
  },

  createResolver: createRubyResolver,
};

function fullName(name: SyntaxNode): string {
  const owners = enclosing(name.parent ?? name, ["class", "module"]).map((owner) => fieldText(owner, "name"));
  // A leading "::" starts again from the top.
  return ["", ...owners, name.text].join("::").replace(/^.*::::|^::/, "");
}
