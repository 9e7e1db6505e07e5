import type { Definition } from "@gromit/fact";
import type { Import, Outline, Scope } from "@gromit/outline";

// An outline is kept in the index as three lines of JSON, so that each part can be parsed alone.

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

export function importsIn(payload: string | undefined): Import[] {
  return payload ? JSON.parse(payload.slice(0, payload.indexOf("\n"))) : [];
}

export function scopeIn(payload: string | undefined): Scope | undefined {
  return payload ? JSON.parse(payload.slice(payload.lastIndexOf("\n"))) : undefined;
}

export function definitionsIn(payload: string | undefined): Definition[] {
  const rows: [string, string, number, number, number][] = payload
    ? JSON.parse(payload.slice(payload.indexOf("\n"), payload.lastIndexOf("\n")))
    : [];
  return rows.map(([name, kind, start_line, end_line, depth]) => ({
    name,
    kind,
    start_line,
    end_line,
    depth,
  }));
}
