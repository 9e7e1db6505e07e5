import type { ParsedPack } from "../../contract.js";
import { readJvmImports, readJvmNames } from "./names.js";
import { createJvmResolver } from "./resolver.js";
import { JVM_TESTS } from "./tests.js";

const QUERY = `
(class_declaration name: (_) @name @local) @definition.class
(record_declaration name: (_) @name @local) @definition.class
(interface_declaration name: (_) @name @local) @definition.interface
(annotation_type_declaration name: (_) @name @local) @definition.interface
(enum_declaration name: (_) @name @local) @definition.enum
(method_declaration name: (_) @name) @definition.method
(constructor_declaration name: (_) @name) @definition.method
(compact_constructor_declaration name: (_) @name) @definition.method
(annotation_type_element_declaration name: (_) @name) @definition.method
(constant_declaration declarator: (variable_declarator name: (_) @name)) @definition.constant
(field_declaration
  (modifiers "static" "final") declarator: (variable_declarator name: (_) @name)) @definition.constant
(import_declaration) @import
(package_declaration [(identifier) (scoped_identifier)] @package)
(program [
  (class_declaration name: (_) @declared)
  (record_declaration name: (_) @declared)
  (interface_declaration name: (_) @declared)
  (annotation_type_declaration name: (_) @declared)
  (enum_declaration name: (_) @declared)
])
(type_parameter (type_identifier) @local)
(field_declaration declarator: (variable_declarator name: (_) @local))
(type_identifier) @reference
(method_invocation object: (identifier) @reference)
(field_access object: (identifier) @reference)
(method_reference . (identifier) @reference)
(marker_annotation name: (_) @reference)
(annotation name: (_) @reference)
`;

export const java: ParsedPack = {
  name: "java",
  version: "2",
  extensions: { java: "Java" },
  tests: { files: ["*Test.java", "*Tests.java"], ...JVM_TESTS },
  grammars: { java: "java" },
  query: () => QUERY,
  readImports: readJvmImports,
  readNames: readJvmNames,
  createResolver: createJvmResolver,
};
