import type { Expression } from "@gromit/fact/internal";
import type { Word } from "../../../bindings/builder.js";
import { readLastName } from "../../../bindings/expressions.js";
import type { TreeNode } from "../../../bindings/tree.js";
import type { Rule, Rules, Walker } from "../../../bindings/walker.js";

const FILE_SCOPE = 0;

/** The scope of a file's exports. Only a module has one: a script's names are all global. */
export function getExports(walker: Walker): number {
  const file = walker.getScope(FILE_SCOPE);
  file.exports ??= walker.addScope({ kind: "object", parent: FILE_SCOPE });
  return file.exports;
}

export function readModule(source: TreeNode | undefined): Expression {
  return source?.type === "string" ? { module: source.text.slice(1, -1) } : null;
}

/** Whether a value is a module, or a member of one. A variable that holds it is an import. */
export function isImported(value: Expression): boolean {
  if (value === null || typeof value === "string") return false;
  return "module" in value || "defaultOf" in value || ("member" in value && isModule(value.of));
}

export function isModule(value: Expression): boolean {
  return isImported(value) && readLastName(value) === undefined;
}

/** Declares a name for a value that was just read, and notes that name on the value's use. */
export function declareAlias(walker: Walker, name: Word, value: Expression, scope?: number): void {
  const kind = scope === undefined ? "import" : "export";
  const isDefault = value !== null && typeof value === "object" && "defaultOf" in value;
  const use = isDefault
    ? walker.use({ text: "default", line: name.line }, "import", value.defaultOf)
    : walker.mark(value, kind);
  if (use && (readLastName(value) !== name.text || name.text === "default")) use.as = name.text;
  walker.declare(name, { kind: "alias", value, scope: scope ?? walker.scope });
}

/** Exports what `export default …` or `module.exports = …` is given. */
export function exportDefault(walker: Walker, node: TreeNode, value: Expression): void {
  const name = { text: "default", line: node.line };
  if (readLastName(value) !== undefined || isImported(value))
    declareAlias(walker, name, value, getExports(walker));
  else walker.declare(name, { kind: "variable", value, scope: getExports(walker) });
}

function readSpecifier(
  walker: Walker,
  specifier: TreeNode,
  module: Expression | undefined,
  scope?: number,
): void {
  const name = specifier.get("name");
  if (!name) return;
  const value = module === undefined ? walker.useName(name) : walker.useMember(module, name);
  declareAlias(walker, specifier.get("alias") ?? name, value, scope);
}

const readImport: Rule = (node, walker) => {
  getExports(walker);
  const required = node.find("import_require_clause");
  const module = readModule((required ?? node).get("source"));
  for (const part of (required ?? node.find("import_clause"))?.named ?? []) {
    const [name] = part.named;
    if (part.type === "identifier") declareAlias(walker, part, { defaultOf: module });
    else if (part.type === "namespace_import" && name) declareAlias(walker, name, module);
    else for (const specifier of part.findAll("import_specifier")) readSpecifier(walker, specifier, module);
  }
};

const readExport: Rule = (node, walker) => {
  const declaration = node.get("declaration");
  walker.readAll(node.getAll("decorator"));
  walker.read(declaration);
  // Every name of a namespace counts as its member.
  if (walker.scope !== FILE_SCOPE) return;

  const scope = getExports(walker);
  const isDefault = node.find("default", "=") !== undefined;
  const module = node.get("source") && readModule(node.get("source"));
  const namespace = node.find("namespace_export")?.named[0];
  const clause = node.find("export_clause");
  if (declaration) {
    for (const { text, line } of listDeclaredNames(declaration))
      walker.declare({ text: isDefault ? "default" : text, line }, { kind: "alias", value: text, scope });
  } else if (isDefault) exportDefault(walker, node, walker.read(node.get("value") ?? node.findAfter("=")));
  else if (clause) for (const specifier of clause.named) readSpecifier(walker, specifier, module, scope);
  else if (namespace) declareAlias(walker, namespace, module ?? null, scope);
  else if (module) walker.addBases([module], scope);
};

function listDeclaredNames(node: TreeNode): TreeNode[] {
  if (/^(?:type_|shorthand_property_)?identifier(?:_pattern)?$/.test(node.type)) return [node];
  const inner = node.get("name") ?? node.get("left") ?? node.get("value") ?? node.get("object");
  return (inner ? [inner] : node.named).flatMap(listDeclaredNames);
}

/** `module.exports = { a, b: c }` passes names on, as an `export` does. */
export function exportProperties(walker: Walker, object: TreeNode): void {
  for (const property of object.named) {
    const isShorthand = property.type === "shorthand_property_identifier";
    const [key, value] = isShorthand ? [property, property] : [property.get("key"), property.get("value")];
    if (key && value && (isShorthand || value.type === "identifier"))
      declareAlias(walker, key, value.text, getExports(walker));
  }
}

export const MODULE_RULES: Rules = { import_statement: readImport, export_statement: readExport };
