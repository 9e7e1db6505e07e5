import ts from "typescript";

const KINDS: Partial<Record<ts.SyntaxKind, string>> = {
  [ts.SyntaxKind.ClassDeclaration]: "class",
  [ts.SyntaxKind.InterfaceDeclaration]: "interface",
  [ts.SyntaxKind.TypeAliasDeclaration]: "type",
  [ts.SyntaxKind.EnumDeclaration]: "enum",
};

/** The kind of a declaration that an outline lists. Of overloads, that is the implementation. */
export function classifyDeclaration(node: ts.Node): string | undefined {
  if (ts.isFunctionDeclaration(node)) {
    return node.body || hasModifier(node, ts.ModifierFlags.Ambient) ? "function" : undefined;
  }
  if (ts.isMethodDeclaration(node) || ts.isAccessor(node)) {
    return node.body || hasModifier(node, ts.ModifierFlags.Abstract) ? "method" : undefined;
  }
  if (ts.isPropertyDeclaration(node)) return isFunction(node.initializer) ? "method" : undefined;
  if (ts.isVariableDeclaration(node)) return classifyVariable(node);
  return KINDS[node.kind];
}

export function isLocalVariable(node: ts.Node): boolean {
  return ts.isVariableDeclaration(node) && classifyVariable(node) === undefined;
}

function classifyVariable({ initializer, parent: list }: ts.VariableDeclaration): string | undefined {
  if (isFunction(initializer)) return "function";
  if (initializer && ts.isClassExpression(initializer)) return "class";
  const statement = list.parent;
  return ts.isVariableStatement(statement) && ts.isSourceFile(statement.parent) ? "variable" : undefined;
}

function isFunction(node: ts.Node | undefined): boolean {
  return node !== undefined && (ts.isArrowFunction(node) || ts.isFunctionExpression(node));
}

function hasModifier(node: ts.Declaration, flag: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(node) & flag) !== 0;
}
