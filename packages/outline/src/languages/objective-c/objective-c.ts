import { matchAny, matchInOrder } from "@gromit/text/internal";
import type { ParsedPack } from "../../contract.js";
import { blank } from "../blank.js";
import { c } from "../c/c.js";
import { blankMacros } from "../c/macros.js";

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

const ENUM = /\btypedef[ \t]+(?:NS|CF)_(?:\w+_)?(?:ENUM|OPTIONS)\([\w \t]+,[ \t]*(\w+)[ \t]*\)/g;
/** Macros that say who may call a declaration. The grammar knows only some of them. */
const ANNOTATION = matchInOrder(
  [
    matchAny([
      /\bNS_(?!(?:\w+_)?(?:ENUM|OPTIONS)\()[A-Z_]+\b/,
      /\b(?:API|[A-Z]+_API)_(?:UN)?(?:AVAILABLE|DEPRECATED)\w*/,
      /\b(?:DEPRECATED|UNAVAILABLE)_(?:MSG_)?ATTRIBUTE\b/,
      /\b(?:UI_APPEARANCE_SELECTOR|__deprecated(?:_msg)?|_Null(?:able|_unspecified)|_Nonnull)\b/,
    ]),
    /(?:\((?:[^()\n]|\([^()\n]{0,200}\)){0,300}\))?/,
  ],
  "g",
);
/** `.m` is also MATLAB's extension, and Mercury's. They have no line that starts so. */
const IS_OBJECTIVE_C =
  /^[ \t]*(?:@(?:interface|implementation|protocol|class|import)\b|#[ \t]*(?:import|include)\b)/m;

function rewrite(text: string): string {
  if (!IS_OBJECTIVE_C.test(text)) return blank(text);
  const blankAnnotations = (line: string) => (/^\s*#/.test(line) ? line : line.replace(ANNOTATION, blank));
  const plain = text.replace(ENUM, "enum $1").replaceAll("@protocol(", "(").replace(/.+/g, blankAnnotations);
  return blankMacros(plain);
}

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
  prepare: (text) => ({ text: rewrite(text), grammar: "objc" }),
  query: () => QUERY + c.query("objc"),
  readImports: c.readImports,
  createResolver: async (tree) => (await import("./resolver.js")).createObjectiveCResolver(tree),
};
