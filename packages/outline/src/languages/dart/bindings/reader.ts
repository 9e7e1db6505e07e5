import type { Bindings } from "@gromit/fact/internal";
import type { BindingReader } from "../../../bindings/binding-reader.js";
import { toWordSet } from "../../../bindings/expressions.js";
import { cutTokens, type Tokens } from "../../tokens/token-lists.js";
import { nameLibraryType, type TokenLanguage, TokenWalker } from "../../tokens/token-walker.js";
import { readDeclaration, readDirective, splitStatements, tokenizeDart } from "../syntax.js";
import { declare } from "./declarations.js";
import { readCase, readExpressions } from "./expressions.js";
import { followDirective } from "./libraries.js";
import { readPattern } from "./patterns.js";

const BUILTINS =
  "Future Iterable List Map Set Stream String bool double identical int num override print void";

function readStatement(walker: TokenWalker, statement: Tokens): void {
  const isLocal = walker.getScope().kind !== "namespace";
  const directive = isLocal ? undefined : readDirective(statement);
  const declaration = directive ? undefined : readDeclaration(statement, { isLocal });
  if (directive) followDirective(walker, directive);
  else if (declaration) declare(walker, declaration);
  else if (/^(?:var|final)$/.test(statement[0]?.text ?? "")) {
    const [pattern, value] = cutTokens(statement, "=");
    readExpressions(walker, value);
    readPattern(walker, pattern, true);
  } else readExpressions(walker, statement);
}

const DART: TokenLanguage = {
  dialect: {
    family: "Dart",
    hasImplicitReceiver: true,
    extensionsIn: "repository",
    builtins: toWordSet(BUILTINS),
    namePackage: nameLibraryType,
  },
  typeKeywords: toWordSet("Function extends required"),
  topTypes: toWordSet("dynamic Object"),
  splitStatements,
  readStatement,
  readCase,
};

/** A name that starts with an underscore is kept to its library, which is one file unless it has parts. */
function hidePrivateNames({ names }: Bindings): void {
  for (const [name, { declarations }] of names)
    if (name.startsWith("_"))
      for (const declaration of declarations) Object.assign(declaration, { isPrivate: true });
}

export const dartReader: BindingReader = {
  dialect: DART.dialect,
  read(text) {
    const tokens = tokenizeDart(text);
    const walker = new TokenWalker(DART, tokens);
    walker.getScope().exports = walker.enter({ kind: "namespace" }, () => walker.readStatements(tokens));
    const bindings = walker.finish();
    if (!tokens.some((token) => token.text === "part")) hidePrivateNames(bindings);
    return bindings;
  },
};
