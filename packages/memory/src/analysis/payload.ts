import type { Definition } from "@gromit/fact";
import type { Import, Outline } from "@gromit/outline";

// An outline is kept in the index as two lines of JSON, so that either half can be parsed alone.

export function encodeOutline({ imports, definitions }: Outline): string {
  if (imports.length + definitions.length === 0) return "";
  const rows = definitions.map(({ name, kind, start_line, end_line, depth }) => [
    name,
    kind,
    start_line,
    end_line,
    depth,
  ]);
  return `${JSON.stringify(imports)}\n${JSON.stringify(rows)}`;
}

export function importsIn(payload: string | undefined): Import[] {
  return payload ? JSON.parse(payload.slice(0, payload.indexOf("\n"))) : [];
}

export function definitionsIn(payload: string | undefined): Definition[] {
  const rows: [string, string, number, number, number][] = payload
    ? JSON.parse(payload.slice(payload.indexOf("\n")))
    : [];
  return rows.map(([name, kind, start_line, end_line, depth]) => ({
    name,
    kind,
    start_line,
    end_line,
    depth,
  }));
}
