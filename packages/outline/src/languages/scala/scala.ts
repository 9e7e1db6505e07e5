import type { Captured, Names, ParsedPack, SyntaxNode } from "../../contract.js";
import { readJvmNames } from "../jvm/names.js";
import { firstReferences, qualify } from "../references.js";
import { expandImport } from "./imports.js";

const VALUE = "[(val_definition pattern: (identifier) @name) (var_definition pattern: (identifier) @name)]";
const NAMED = ["class", "object", "trait", "enum", "type", "function", "given"]
  .map((kind) => `(${kind}_definition name: (_) @declared)`)
  .concat("(val_definition pattern: (identifier) @declared)")
  .join(" ");

const QUERY = `
(class_definition name: (_) @name @local) @definition.class
(object_definition name: (_) @name @local) @definition.class
(trait_definition name: (_) @name @local) @definition.trait
(enum_definition name: (_) @name @local) @definition.enum
(package_object name: (_) @name) @definition.module
(type_definition name: (_) @name @local) @definition.type
(function_definition name: (_) @name @local) @definition.function
(function_declaration name: (_) @name @local) @definition.function
(given_definition name: (_) @name) @definition.variable
(compilation_unit ${VALUE} @definition.variable)
(object_definition body: (_ ${VALUE} @definition.variable))
(package_object body: (_ ${VALUE} @definition.variable))
(import_declaration) @import
(package_clause) @package
(compilation_unit [${NAMED}])
(package_clause body: (_ [${NAMED}]))
(package_object body: (_ [${NAMED}]))
(type_parameters name: (_) @local)
(parameter name: (_) @local)
(class_parameter name: (_) @local)
(val_definition pattern: (identifier) @local)
(simple_enum_case name: (_) @local)
(full_enum_case name: (_) @local)
(type_identifier) @reference
(stable_type_identifier) @reference
(field_expression value: (identifier) @reference)
(arguments (identifier) @reference)
(case_clause pattern: (identifier) @reference)
(call_expression function: (identifier) @call)
(generic_function function: (identifier) @call)
`;

export const scala: ParsedPack = {
  name: "scala",
  version: "1",
  extensions: { scala: "Scala", sc: "Scala", sbt: null },
  tests: {
    files: ["*Spec.scala", "*Suite.scala", "*Test.scala", "*Tests.scala"],
    family: "Java",
    reach: "folder",
  },
  grammars: { scala: "scala", sc: "scala", sbt: "scala" },
  query: () => QUERY,
  endsAtLastToken: true,
  readImports: ({ text }) => expandImport(text).map(({ path }) => ({ specifier: path })),
  readNames,
  createResolver: async (tree) => (await import("./resolver.js")).createScalaResolver(tree),
};

function readNames(captured: Captured, text: string): Names {
  // `package a` and then `package b` puts the code in a.b, where it also sees a.
  const within = [""];
  for (const clause of captured("package"))
    if (!clause.childForFieldName("body")) within.unshift(qualify(within[0] ?? "", readName(clause), "."));
  const declared = captured("declared").map((name) => ({ name, home: findPackage(name, within[0] ?? "") }));

  const imports = captured("import").flatMap((node) => expandImport(node.text));
  const imported = new Set(imports.map(({ alias }) => alias));
  const { references } = readJvmNames(
    (name) => (/^(?:package|import)$/.test(name) ? [] : captured(name)),
    text,
  );
  // An object in a package needn't have a capital, as in `os.read`.
  const locals = new Set(captured("local").map((node) => node.text));
  const inPackages = firstReferences(captured("reference"), ({ text: first, parent }) => {
    const mayBePackage = parent?.type === "field_expression" && /^[a-z]/.test(first) && !locals.has(first);
    return mayBePackage ? `${first}.${parent.childForFieldName("field")?.text}` : undefined;
  });
  return {
    scope: {
      declares: [...new Set(declared.map(({ name, home }) => qualify(home, name.text, ".")))],
      within: [...new Set([...declared.map(({ home }) => home), ...within])],
      opens: imports.filter(({ alias }) => alias === "_").map(({ path }) => path),
    },
    references: [...references, ...inPackages].filter(({ specifier }) => !imported.has(specifier)),
  };
}

const readName = (node: SyntaxNode) => node.childForFieldName("name")?.text.replaceAll("`", "") ?? "";

/** With the names of the `package a { … }` blocks and the package objects around a definition. */
function findPackage(name: SyntaxNode, ofFile: string): string {
  const parts: string[] = [];
  for (let holder = name.parent?.parent?.parent; holder; holder = holder.parent)
    if (holder.type.startsWith("package_")) parts.unshift(readName(holder));
  return parts.reduce((outer, part) => qualify(outer, part, "."), ofFile);
}
