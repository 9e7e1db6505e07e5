import type { Definition } from "@gromit/fact/contract";
import type { Import, Outline } from "../../contract.js";
import { findLines, isCapitalized, isWord, type Tokens, toWord, visitWords } from "../tokens/token-lists.js";
import { type Declaration, isPrivate, readDeclaration, splitStatements, tokenizeSwift } from "./syntax.js";

const TYPE_KINDS = new Map([
  ["actor", "class"],
  ["class", "class"],
  ["enum", "enum"],
  ["extension", "impl"],
  ["protocol", "interface"],
  ["struct", "struct"],
]);
/** The kinds of thing that `import struct Shop.Cart` may name. */
const IMPORT_KIND = /^(?:class|enum|func|let|protocol|struct|typealias|var)$/;

export function outlineSwift(text: string): Outline {
  const tokens = tokenizeSwift(text);
  const definitions: Definition[] = [];
  const modules: Import[] = [];
  const passedOn: string[] = [];
  const declares = new Set<string>();

  function visit(body: Tokens, depth: number): void {
    for (const statement of splitStatements(body)) {
      const declaration = readDeclaration(statement);
      if (!declaration?.name) continue;
      const { keyword, prefix, rest } = declaration;
      if (keyword.text === "import") {
        const specifier = rest.find((token) => isWord(token) && !IMPORT_KIND.test(token.text))?.text ?? "";
        modules.push({ specifier, line: keyword.line });
        if (prefix.some((token) => token.text === "_exported")) passedOn.push(specifier);
      }
      const [kind, name] = [nameKind(declaration, depth), toWord(declaration.name).text];
      if (!kind || name === "_") continue;
      definitions.push({ name, kind, ...findLines(statement), depth });
      if (depth === 0 && kind !== "impl" && !isPrivate(declaration)) declares.add(name);
      if (TYPE_KINDS.has(keyword.text)) visit(declaration.body?.children ?? [], depth + 1);
    }
  }

  visit(tokens, 0);
  const own = definitions.filter(({ kind }) => kind !== "impl").map(({ name }) => name);
  const opens = modules.map(({ specifier }) => specifier);
  return {
    definitions,
    imports: [...modules, ...listReferences(tokens, new Set([...own, ...opens]))],
    scope: { declares: [...declares], opens, ...(passedOn.length > 0 && { opensForProject: passedOn }) },
  };
}

/** Of a type's properties, only those that are computed or static are listed. */
function nameKind({ keyword: { text }, prefix, body }: Declaration, depth: number): string | undefined {
  if (/^(?:func|init|deinit|subscript)$/.test(text)) return depth > 0 ? "method" : "function";
  if (text === "typealias" || text === "associatedtype") return "type";
  if (text === "macro") return text;
  if (text !== "let" && text !== "var") return TYPE_KINDS.get(text);
  if (depth === 0) return "variable";
  return body || prefix.some((modifier) => modifier.text === "static") ? "property" : undefined;
}

/** The first use of each name that may be another file's type or function. */
function listReferences(tokens: Tokens, known: Set<string>): Import[] {
  const references: Import[] = [];
  visitWords(tokens, (word, before, after) => {
    const isCall = after?.text === "(" && !after.isSpaced;
    const isDeclared = /^(?:case|func|let|var)$/.test(before?.text ?? "") && !isCapitalized(word);
    if (isDeclared) known.add(word.text);
    if (known.has(word.text) || before?.text === "." || !(isCall || isCapitalized(word))) return;
    known.add(word.text);
    references.push({ specifier: word.text, line: word.line, implicit: true });
  });
  return references;
}
