import type { Definition } from "@gromit/fact";
import type { Import, Outline, Scope } from "@gromit/outline";
import type { RedactedLines } from "@gromit/repo";

// An outline is kept as lines of JSON, so that each part can be parsed alone.

export function encodeOutline(
  { imports, definitions, scope }: Outline,
  redactedLines: RedactedLines | undefined,
): string {
  const redaction = redactedLines ? JSON.stringify(redactedLines) : "";
  if (imports.length + definitions.length === 0 && !scope) return `\n\n\n${redaction}`;
  const rows = definitions.map(({ name, kind, start_line, end_line, depth }) => [
    name,
    kind,
    start_line,
    end_line,
    depth,
  ]);
  const lines = [imports, rows, scope ?? {}].map((part) => JSON.stringify(part));
  return [...lines, redaction].join("\n");
}

const readLine = (encoded: string, line: number) => encoded.split("\n", line + 1)[line];

/** What redaction changed in the file, if that is known, so that a query needn't search it again. */
export function decodeRedactedLines(encoded: string): RedactedLines | undefined {
  const line = encoded.slice(encoded.lastIndexOf("\n") + 1);
  return line ? JSON.parse(line) : undefined;
}

export function decodeImports(encoded: string): Import[] {
  return JSON.parse(readLine(encoded, 0) || "[]");
}

export function decodeScope(encoded: string): Scope | undefined {
  const line = readLine(encoded, 2);
  return line ? JSON.parse(line) : undefined;
}

export function decodeDefinitions(encoded: string): Definition[] {
  const rows: [string, string, number, number, number][] = JSON.parse(readLine(encoded, 1) || "[]");
  return rows.map(([name, kind, start_line, end_line, depth]) => ({
    name,
    kind,
    start_line,
    end_line,
    depth,
  }));
}
