import type { ParsedPack, SyntaxNode } from "../../contract.js";
import { enclosing, fieldText, firstReferences } from "../references.js";
import { unwrapMacroItems } from "./macro-items.js";
import { createRustResolver } from "./resolver.js";

const QUERY = `
(function_item name: (_) @name) @definition.function
(function_signature_item name: (_) @name) @definition.function
(struct_item name: (_) @name) @definition.struct
(union_item name: (_) @name) @definition.struct
(enum_item name: (_) @name) @definition.enum
(trait_item name: (_) @name) @definition.trait
(type_item name: (_) @name) @definition.type
(const_item name: (_) @name) @definition.constant
(static_item name: (_) @name) @definition.variable
(macro_definition name: (_) @name) @definition.macro
(mod_item name: (_) @name body: (_)) @definition.module
(impl_item type: (generic_type type: (_) @name)) @definition.impl
(impl_item type: (_) @name) @definition.impl
(use_declaration argument: (_) @import)
(extern_crate_declaration name: (_) @import)
(mod_item name: (_) @module !body)
(token_tree "mod" . (identifier) @module . ";")
(scoped_identifier path: [(identifier) (crate) (super) (self)] @reference)
(scoped_type_identifier path: [(identifier) (crate) (super) (self)] @reference)
(use_declaration) @use
`;

/** The part of a path that may name modules: up to the first capital. */
const MODULE_PATH = /[a-z_]\w*(?:::[a-z_]\w*)*/y;

export const rust: ParsedPack = {
  name: "rust",
  version: "2",
  extensions: { rs: "Rust" },
  tests: {
    inlineNames: ["tests", "test"],
    areFunctions: true,
    lentKinds: ["macro"],
    loadOnlyImports: "mostly",
    reach: "language",
  },
  grammars: { rs: "rust" },
  prepare: (text, grammar) => ({ text: unwrapMacroItems(text), grammar }),
  query: () => QUERY,
  attribute: "attribute_item",

  readImports(node) {
    const inline = listInlineModules(node);
    return listUsePaths(node, []).map(({ path, line }) => ({ specifier: fromFile(path, inline), line }));
  },

  readNames(captured, text) {
    const declared = captured("module").map((node) => ({
      name: [...listInlineModules(node), plain(node.text)].join("::"),
      path: readPathAttribute(node),
      line: node.startPosition.row + 1,
    }));
    const uses = captured("use").map(({ startIndex, endIndex }) => ({ startIndex, endIndex }));

    function readModulePath(node: SyntaxNode): string | undefined {
      const at = node.startIndex;
      if (uses.some(({ startIndex, endIndex }) => startIndex <= at && at < endIndex)) return undefined;
      MODULE_PATH.lastIndex = at;
      const path = MODULE_PATH.exec(text)?.[0].split("::");
      return path && fromFile(path, /^(?:self|super)$/.test(path[0] ?? "") ? listInlineModules(node) : []);
    }

    return {
      scope: { modules: declared.map(({ name, path }) => ({ name, path })) },
      references: [
        ...declared.map(({ name, line }) => ({ specifier: `self::${name}`, line })),
        ...firstReferences(captured("reference"), readModulePath),
      ],
    };
  },

  createResolver: createRustResolver,
};

/** Each path of a `use` tree, on its own line. */
function listUsePaths(node: SyntaxNode, prefix: readonly string[]): { path: string[]; line: number }[] {
  const splitPath = (text: string) => text.split("::").flatMap((part) => plain(part.trim()) || []);
  if (node.isExtra) return [];
  if (node.type === "use_list") return node.namedChildren.flatMap((child) => listUsePaths(child, prefix));
  const list = node.childForFieldName("list");
  if (list) return listUsePaths(list, [...prefix, ...splitPath(fieldText(node, "path"))]);
  const written = node.type === "use_as_clause" ? fieldText(node, "path") : node.text;
  const path = [...prefix, ...splitPath(written)].filter(
    (part, at) => at === 0 || !/^(?:self|\*)$/.test(part),
  );
  return [{ path, line: node.startPosition.row + 1 }];
}

/** Rewrites a path in an inline module, such as `mod tests`, as the file's own module would say it. */
function fromFile(path: readonly string[], inline: readonly string[]): string {
  const [head, ...rest] = path;
  if (inline.length === 0 || (head !== "self" && head !== "super")) return path.join("::");
  if (head === "self") return ["self", ...inline, ...rest].join("::");
  return fromFile(rest[0] === "super" ? rest : ["self", ...rest], inline.slice(0, -1));
}

function listInlineModules(node: SyntaxNode): string[] {
  return enclosing(node, ["mod_item"])
    .filter((module) => module.childForFieldName("body"))
    .map((module) => plain(fieldText(module, "name")));
}

function readPathAttribute(name: SyntaxNode): string | undefined {
  let before = name.parent?.previousSibling;
  for (; before && (before.type === "attribute_item" || before.isExtra); before = before.previousSibling) {
    const path = /^#\[(?:cfg_attr\(.*,)?\s*path\s*=\s*"([^"]+)"/s.exec(before.text)?.[1];
    if (path) return path;
  }
  return undefined;
}

function plain(identifier: string): string {
  return identifier.replace(/^r#/, "");
}
