import type { BindingReader } from "../../../bindings/binding-reader.js";
import { toWordSet } from "../../../bindings/expressions.js";
import { isWord, skipAnnotation, type Tokens } from "../../tokens/token-lists.js";
import { nameLibraryType, type TokenLanguage, TokenWalker } from "../../tokens/token-walker.js";
import { readDeclaration, splitStatements, tokenizeSwift } from "../syntax.js";
import { CONTROL, readCases, readControl } from "./control.js";
import { DECLARATION_READERS } from "./declarations.js";
import { readExpression } from "./expressions.js";

const BUILTINS = `Array Bool Character Dictionary Double Error Float Int Optional Result Set String Void abs assert
  fatalError max min precondition print type zip`;

/** In an extension of a library's type, these may stand for one of the repository's. */
const GENERIC_PARAMETERS = toWordSet("Base Element Failure Key Output RawValue Success Value Wrapped");

function readAttributes(walker: TokenWalker, prefix: Tokens): void {
  for (const [at, { text }] of prefix.entries())
    if (text === "@") readExpression(walker, prefix.slice(at + 1, skipAnnotation(prefix, at)));
}

function readStatement(walker: TokenWalker, statement: Tokens): void {
  const declaration = readDeclaration(statement);
  // A loop may have a label.
  const tokens = isWord(statement[0]) && statement[1]?.text === ":" ? statement.slice(2) : statement;
  if (declaration) {
    readAttributes(walker, declaration.prefix);
    DECLARATION_READERS.get(declaration.keyword.text)?.(walker, declaration);
  } else if (CONTROL.test(tokens[0]?.text ?? "")) readControl(walker, tokens);
  else readExpression(walker, tokens);
}

const SWIFT: TokenLanguage = {
  dialect: {
    family: "Swift",
    hasImplicitReceiver: true,
    hasOverloads: true,
    hasTraits: true,
    extensionsIn: "repository",
    constructorName: "init",
    builtins: toWordSet(BUILTINS),
    namePackage: (name) => (GENERIC_PARAMETERS.has(name) ? undefined : nameLibraryType(name)),
  },
  typeKeywords:
    toWordSet(`any async autoclosure borrowing consuming each escaping inout isolated repeat rethrows
    sending some throws unchecked retroactive preconcurrency @`),
  topTypes: toWordSet("Any AnyObject"),
  splitStatements,
  readStatement,
  readCase: readCases,
};

export const swiftReader: BindingReader = {
  dialect: SWIFT.dialect,
  read(text) {
    const tokens = tokenizeSwift(text);
    const walker = new TokenWalker(SWIFT, tokens);
    // Other files see its top-level names, and not the names that it sees.
    walker.open({ module: "*" });
    walker.getScope().exports = walker.enter({ kind: "namespace" }, () => walker.readStatements(tokens));
    return walker.finish();
  },
};
