import type { Definition } from "@gromit/fact/contract";
import type { Import, Outline } from "../../contract.js";
import { getCode, type LogicalLine, logicalLines } from "./logical-lines.js";
import { readPythonScope } from "./scope.js";
import { mayHaveStringImports, readStringImports } from "./string-imports.js";

const NAME = String.raw`[A-Za-z_\u00aa-\uffff][\w\u00aa-\uffff]*`;
const DEFINITION = new RegExp(String.raw`^(?:async\s+)?(def|class)\s+(${NAME})`);
const VARIABLE = new RegExp(String.raw`^(?!(?:else|try|finally|except|lambda)\b)(${NAME})[ \t]*(?:=(?!=)|:)`);
/** It may follow another statement on its line, or a keyword's colon. */
const IMPORT = /(?:^|[;:])\s*(?:from\b\s*([^\s;:]+(?:\s+(?!import\b)[\w.]+)?)\s*)?\bimport\b([^;]*)/g;

/**
 * Python's structure is in its indents, which can be read far quicker than a syntax tree can be
 * built, and with no grammar to load.
 */
export function scanPython(text: string): Outline {
  const lines = logicalLines(text);
  const statements = lines.filter((logical) => !isComment(logical));
  const imports = statements.filter((logical) => logical.text.includes("import")).flatMap(importsOn);
  const stringImports = statements.filter(mayHaveStringImports).flatMap(readStringImports);
  const scope = readPythonScope(text, imports, statements.filter(isRenamingImport));
  return {
    definitions: readDefinitions(lines),
    imports: [...imports, ...stringImports],
    ...(scope && { scope }),
  };
}

function isComment({ text }: LogicalLine): boolean {
  return text.startsWith("#");
}

function isRenamingImport({ indent, text }: LogicalLine): boolean {
  return indent === 0 && text.startsWith("from ") && text.includes(" as ");
}

interface OpenBlock {
  readonly indent: number;
  readonly definition: { readonly kind: string; end_line: number };
}

function readDefinitions(lines: readonly LogicalLine[]): Definition[] {
  const definitions: Definition[] = [];
  const open: OpenBlock[] = [];
  let decoratedFrom: number | undefined;

  for (const logical of lines) {
    const { indent, line, endLine: end_line, text } = logical;
    extendOpenBlocks(open, logical);
    if (isComment(logical)) continue;

    const header = DEFINITION.exec(text);
    const name = header ? header[2] : indent === 0 && VARIABLE.exec(text)?.[1];
    if (name && name !== "_") {
      const kind = chooseKind(header?.[1], open.at(-1));
      const start_line = header ? (decoratedFrom ?? line) : line;
      const definition = { name, kind, start_line, end_line, depth: open.length };
      definitions.push(definition);
      if (header) open.push({ indent, definition });
    }
    decoratedFrom = text.startsWith("@") ? (decoratedFrom ?? line) : undefined;
  }
  return definitions;
}

/** Closes the blocks that a line is outside of, and takes the others to its end. A comment closes none. */
function extendOpenBlocks(open: OpenBlock[], logical: LogicalLine): void {
  while (!isComment(logical) && (open.at(-1)?.indent ?? -1) >= logical.indent) open.pop();
  for (let depth = 0; depth < open.length; depth++) {
    const outer = open[depth];
    if (outer && outer.indent < logical.indent) outer.definition.end_line = logical.endLine;
  }
}

function chooseKind(keyword: string | undefined, outer: OpenBlock | undefined): string {
  if (keyword === undefined) return "variable";
  if (keyword === "class") return "class";
  return outer?.definition.kind === "class" ? "method" : "function";
}

function importsOn(logical: LogicalLine): Import[] {
  const { line } = logical;
  return [...getCode(logical).matchAll(IMPORT)].flatMap(([, from, listed = ""]) => {
    const names = listed.split(",").flatMap((item) => /[^\s()*]+/.exec(item)?.[0] ?? []);
    if (from === "__future__") return [];
    return from
      ? [{ line, specifier: from.replace(/\s/g, ""), names }]
      : names.map((specifier) => ({ line, specifier }));
  });
}
