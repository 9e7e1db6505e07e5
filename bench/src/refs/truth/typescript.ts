import { join } from "node:path";
import ts from "typescript";
import type { Bindings, Definition, NamedSite, Site } from "../truth.js";
import type { Sources } from "./compiler.js";
import { classifyDeclaration, isLocalVariable } from "./typescript-definitions.js";
import { resolveName } from "./typescript-names.js";
import { createFlatProgram } from "./typescript-program.js";

interface Name extends Site {
  readonly node: ts.MemberName | ts.StringLiteralLike;
}

export function bindTypeScript(sources: Sources): Bindings {
  const program = createFlatProgram(sources);
  const checker = program.getTypeChecker();
  const files = sources.paths.flatMap((path) => {
    const source = program.getSourceFile(join(sources.root, path));
    return source ? [{ path, source }] : [];
  });
  const names = files.flatMap(({ path, source }) => listNames(path, source));
  const byDeclaration = collectDefinitions(names, checker);

  const unresolved: NamedSite[] = [];
  for (const { path, line, node } of names) {
    const declarations = ts.isMemberName(node) ? resolveName(node, checker) : undefined;
    if (!declarations) unresolved.push({ path, line, name: node.text });
    for (const declaration of declarations ?? []) byDeclaration.get(declaration)?.uses.push({ path, line });
  }
  const definitions = [...new Set(byDeclaration.values())];
  return { files: files.map(({ path }) => path), definitions, unresolved };
}

/** `forEachChild` skips JSDoc. The key in `a["b"]` is listed to go unjudged: it is both a use and a string. */
function listNames(path: string, source: ts.SourceFile): Name[] {
  const names: Name[] = [];
  function visit(node: ts.Node): void {
    if (ts.isMemberName(node) || isStringKey(node)) {
      names.push({ path, line: source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1, node });
    }
    ts.forEachChild(node, visit);
  }
  visit(source);
  return names;
}

function isStringKey(node: ts.Node): node is ts.StringLiteralLike {
  if (!ts.isStringLiteralLike(node)) return false;
  const { parent } = node;
  return ts.isElementAccessExpression(parent) || ts.isIndexedAccessTypeNode(parent.parent);
}

/** Keyed by declaration, since a generic's members get a new symbol for each instantiation. */
function collectDefinitions(names: readonly Name[], checker: ts.TypeChecker): Map<ts.Node, Definition> {
  const byDeclaration = new Map<ts.Node, Definition>();
  for (const { path, line, node } of names) {
    const { parent } = node;
    const kind = "name" in parent && parent.name === node && classifyDeclaration(parent);
    if (!kind || byDeclaration.has(parent)) continue;
    const symbol = checker.getSymbolAtLocation(node);
    // `const a = require("a")` is an import.
    if (!symbol || symbol.flags & ts.SymbolFlags.Alias) continue;
    // A local type may share its symbol with a local variable, whose uses are of no definition.
    if (symbol.declarations?.some(isLocalVariable)) continue;
    const definition: Definition = { path, line, name: node.text, kind, uses: [] };
    for (const merged of [parent, ...(symbol.declarations ?? [])]) byDeclaration.set(merged, definition);
  }
  return byDeclaration;
}
