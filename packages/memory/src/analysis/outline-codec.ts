import type { Definition } from "@gromit/fact";
import type { Import, Outline, Scope } from "@gromit/outline";

// An outline is kept as three lines of JSON, so that each part can be parsed alone.

export function encodeOutline({ imports, definitions, scope }: Outline): string {
  if (imports.length + definitions.length === 0 && !scope) return "";
  const rows = definitions.map(({ name, kind, start_line, end_line, depth }) => [
    name,
    kind,
    start_line,
    end_line,
    depth,
  ]);
  return [imports, rows, scope ?? {}].map((part) => JSON.stringify(part)).join("\n");
}

export function decodeImports(encoded: string): Import[] {
  return encoded ? JSON.parse(encoded.slice(0, encoded.indexOf("\n"))) : [];
}

export function decodeScope(encoded: string): Scope | undefined {
  return encoded ? JSON.parse(encoded.slice(encoded.lastIndexOf("\n"))) : undefined;
}

export function decodeDefinitions(encoded: string): Definition[] {
  const rows: [string, string, number, number, number][] = encoded
    ? JSON.parse(encoded.slice(encoded.indexOf("\n"), encoded.lastIndexOf("\n")))
    : [];
  return rows.map(([name, kind, start_line, end_line, depth]) => ({
    name,
    kind,
    start_line,
    end_line,
    depth,
  }));
}
