import type { Definition } from "@gromit/fact/contract";
import type { Import, Outline } from "../../contract.js";
import { getCode, type LogicalLine, logicalLines } from "./logical-lines.js";
import { readPythonScope } from "./scope.js";
import { readStringImports } from "./string-imports.js";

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
  const definitions: Definition[] = [];
  const imports: Import[] = [];
  const stringImports: Import[] = [];
  const renaming: LogicalLine[] = [];
  const open: { indent: number; definition: { kind: string; end_line: number } }[] = [];
  let decoratedFrom: number | undefined;

  for (const logical of logicalLines(text)) {
    const { indent, line, endLine: end_line } = logical;
    const isComment = logical.text.startsWith("#");
    while (!isComment && (open.at(-1)?.indent ?? -1) >= indent) open.pop();
    for (const outer of open) if (outer.indent < indent) outer.definition.end_line = end_line;
    if (isComment) continue;

    const [, keyword, name] = DEFINITION.exec(logical.text) ?? [];
    const variable = indent === 0 && VARIABLE.exec(logical.text)?.[1];
    if (name) {
      const kind =
        keyword === "class" ? "class" : open.at(-1)?.definition.kind === "class" ? "method" : "function";
      const definition = { name, kind, start_line: decoratedFrom ?? line, end_line, depth: open.length };
      if (name !== "_") definitions.push(definition);
      if (name !== "_") open.push({ indent, definition });
    } else if (variable && variable !== "_") {
      definitions.push({ name: variable, kind: "variable", start_line: line, end_line, depth: 0 });
    }
    decoratedFrom = logical.text.startsWith("@") ? (decoratedFrom ?? line) : undefined;
    if (logical.text.includes("import")) for (const found of importsOn(logical)) imports.push(found);
    for (const found of readStringImports(logical)) stringImports.push(found);
    if (indent === 0 && logical.text.startsWith("from ") && logical.text.includes(" as "))
      renaming.push(logical);
  }
  const scope = readPythonScope(text, imports, renaming);
  return { definitions, imports: [...imports, ...stringImports], ...(scope && { scope }) };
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
