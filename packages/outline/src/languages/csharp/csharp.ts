import type { ParsedPack } from "../../contract.js";
import { flattenSplitConditionals } from "../conditionals.js";
import { readCSharpNames } from "./names.js";
import { createCSharpResolver } from "./resolver.js";

const QUERY = `
(class_declaration name: (_) @name) @definition.class @type
(record_declaration name: (_) @name) @definition.class @type
(struct_declaration name: (_) @name) @definition.struct @type
(interface_declaration name: (_) @name) @definition.interface @type
(enum_declaration name: (_) @name) @definition.enum @type
(delegate_declaration name: (_) @name) @definition.type @type
(method_declaration name: (_) @name) @definition.method @member
(constructor_declaration name: (_) @name) @definition.method
(property_declaration name: (_) @name) @definition.property @member
(event_declaration name: (_) @name) @definition.property
(event_field_declaration (variable_declaration (variable_declarator name: (_) @name))) @definition.property
(indexer_declaration "this" @name) @definition.property
(operator_declaration "operator" @name) @definition.method
(conversion_operator_declaration "operator" @name) @definition.method
(destructor_declaration name: (_) @name) @definition.method
(local_function_statement name: (_) @name) @definition.function
(field_declaration (modifier "const") (variable_declaration (variable_declarator name: (_) @name))) @definition.constant
(field_declaration) @member
(enum_member_declaration) @member
(using_directive) @using
(namespace_declaration body: (_) @namespace)
(file_scoped_namespace_declaration name: (_) @namespace.file)
(type_parameter name: (_) @parameter)
(type) @reference
(member_access_expression expression: [(identifier) (generic_name)]) @reference
(attribute name: (_) @attribute)
`;

const CONDITION = /^[ \t]*#(?:if|elif|else|endif)\b.*/gm;

/** The grammar loses a type that has a condition inside one of its members. Without them, every branch is read. */
export function removeConditions(text: string): string {
  return text.replace(CONDITION, "");
}

/** A `using` names a namespace and not a file, so every import is a name that the code refers to. */
export const csharp: ParsedPack = {
  name: "csharp",
  version: "3",
  extensions: { cs: "C#" },
  tests: { files: ["*Test.cs", "*Tests.cs"], reach: "language" },
  grammars: { cs: "c-sharp" },
  prepare: (text, grammar) => ({ text: removeConditions(flattenSplitConditionals(text)), grammar }),
  query: () => QUERY,
  readNames: readCSharpNames,
  createResolver: createCSharpResolver,
};
