import ts from "typescript";

/** The declarations that a name refers to: none if it only declares, and undefined if the checker can't tell. */
export function resolveName(name: ts.MemberName, checker: ts.TypeChecker): ts.Declaration[] | undefined {
  if (isDeclaring(name)) return [];
  const symbol = findSymbol(name, checker);
  const target = symbol && followImports(symbol, checker);
  return !target || checker.isUnknownSymbol(target) ? undefined : (target.declarations ?? []);
}

function isDeclaring(name: ts.MemberName): boolean {
  const { parent } = name;
  const alsoRefers =
    ts.isPropertyAccessExpression(parent) ||
    ts.isShorthandPropertyAssignment(parent) ||
    ts.isImportOrExportSpecifier(parent) ||
    ts.isImportClause(parent) ||
    ts.isImportEqualsDeclaration(parent) ||
    isDestructuredProperty(name);
  return !alsoRefers && "name" in parent && parent.name === name;
}

function isDestructuredProperty(name: ts.MemberName): boolean {
  const { parent } = name;
  if (!ts.isBindingElement(parent) || !ts.isObjectBindingPattern(parent.parent)) return false;
  return !parent.dotDotDotToken && (parent.propertyName ?? parent.name) === name;
}

function findSymbol(name: ts.MemberName, checker: ts.TypeChecker): ts.Symbol | undefined {
  const { parent } = name;
  if (ts.isShorthandPropertyAssignment(parent) && parent.name === name) {
    return checker.getShorthandAssignmentValueSymbol(parent);
  }
  if (ts.isBindingElement(parent) && isDestructuredProperty(name)) return findProperty(parent, checker);
  return checker.getSymbolAtLocation(name);
}

function findProperty(element: ts.BindingElement, checker: ts.TypeChecker): ts.Symbol | undefined {
  const type = checker.getTypeAtLocation(element.parent).getNonNullableType();
  return type.getProperty((element.propertyName ?? element.name).getText());
}

function followImports(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Symbol | undefined {
  if (symbol.flags & ts.SymbolFlags.Alias) return checker.getAliasedSymbol(symbol);
  const declaration = symbol.valueDeclaration;
  if (!declaration || !isDynamicImportBinding(declaration)) return symbol;
  const property = findProperty(declaration, checker);
  return property && property.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(property) : property;
}

/** To the checker, `const { a } = await import("b")` makes a variable. To a reader it is an import. */
function isDynamicImportBinding(node: ts.Node): node is ts.BindingElement {
  if (!ts.isBindingElement(node) || !ts.isVariableDeclaration(node.parent.parent)) return false;
  const { initializer } = node.parent.parent;
  if (!initializer || !ts.isAwaitExpression(initializer)) return false;
  const call = initializer.expression;
  return ts.isCallExpression(call) && call.expression.kind === ts.SyntaxKind.ImportKeyword;
}
