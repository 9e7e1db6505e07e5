import type { ParsedPack } from "../../contract.js";
import { c } from "../c/c.js";
import { rewriteObjectiveC } from "./rewrites.js";

const PROPERTY = `[
  (identifier) @name
  (pointer_declarator declarator: (identifier) @name)
  (function_declarator declarator: (parenthesized_declarator (block_pointer_declarator declarator: (_) @name)))
]`;

const QUERY = `
(class_interface . (identifier) @name "(") @definition.impl
(class_interface . (identifier) @name) @definition.class
(class_implementation . (identifier) @name) @definition.impl
(protocol_declaration . (identifier) @name) @definition.interface
(method_declaration (method_type) . (identifier) @name) @definition.method
(method_definition (method_type) . (identifier) @name) @definition.method
(property_declaration (struct_declaration (struct_declarator ${PROPERTY}))) @definition.property
(type_definition declarator: (function_declarator declarator:
  (parenthesized_declarator (block_pointer_declarator declarator: (_) @name)))) @definition.type
`;

/** A header is read by this pack if its text is Objective-C. */
export const objectiveC: ParsedPack = {
  name: "objective-c",
  version: "1",
  extensions: { m: "Objective-C", mm: "Objective-C" },
  tests: {
    files: ["m", "mm"].flatMap((end) => [`*Tests.${end}`, `*Test.${end}`, `*Spec.${end}`]),
    family: "C",
  },
  grammars: { m: "objc", mm: "objc" },
  prepare: (text) => ({ text: rewriteObjectiveC(text), grammar: "objc" }),
  query: () => QUERY + c.query("objc"),
  readImports: c.readImports,
  createResolver: async (tree) => (await import("./resolver.js")).createObjectiveCResolver(tree),
};
