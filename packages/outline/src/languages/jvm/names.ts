import type { Captured, Import, Names, SyntaxNode } from "../../contract.js";
import { firstReferences, qualify } from "../references.js";

const IMPORT = /^import\s+(?:static\s+)?([^\s;]+)(?:\s+as\s+([^\s;]+))?/;
const DOTTED_NAME = /[\p{L}\p{N}_$]+(?:\.[\p{L}\p{N}_$]+)*/uy;

export function readJvmImports(node: SyntaxNode): Omit<Import, "line">[] {
  return [{ specifier: readImport(node).name }];
}

/**
 * Reads `@package`, `@declared` (top-level names), `@local` (names that hide another file's),
 * `@reference` (what may start a type's name) and `@call` (what may be a top-level function).
 */
export function readJvmNames(captured: Captured, text: string): Names {
  const own = captured("package")[0]?.text.replaceAll("`", "") ?? "";
  const imports = captured("import").map(readImport);
  const hidden = new Set([
    ...imports.map(({ alias }) => alias),
    ...captured("local").map((node) => node.text),
  ]);

  /** Up to the first capitalised part: "a.b.C" of `a.b.C.D.e`, and nothing of `a.b`. */
  function readTypeName({ startIndex }: SyntaxNode): string | undefined {
    if (text[startIndex - 1] === ".") return undefined;
    DOTTED_NAME.lastIndex = startIndex;
    const parts = DOTTED_NAME.exec(text)?.[0].split(".") ?? [];
    const typeIndex = parts.findIndex((part) => /^\p{Lu}/u.test(part));
    return hidden.has(parts[0] ?? "") ? undefined : parts.slice(0, typeIndex + 1).join(".");
  }

  return {
    scope: {
      declares: [...new Set(captured("declared").map((node) => qualify(own, node.text, ".")))],
      within: [own],
      opens: imports.filter(({ alias }) => alias === "*").map(({ name }) => name.slice(0, -2)),
    },
    references: [
      ...firstReferences(captured("reference"), readTypeName),
      ...firstReferences(captured("call"), ({ text: name }) => (hidden.has(name) ? undefined : name)),
    ],
  };
}

function readImport(node: SyntaxNode): { name: string; alias: string } {
  const [, name = "", alias] = IMPORT.exec(node.text.replaceAll("`", "")) ?? [];
  return { name, alias: alias ?? name.slice(name.lastIndexOf(".") + 1) };
}
