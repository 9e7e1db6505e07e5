import type { Definition } from "@gromit/fact";
import type { Import, Outline, Scope } from "@gromit/outline";

// An outline is kept as three lines of JSON, so that each part can be parsed alone. A fourth may follow.

const NO_SECRETS = "no secrets";

export function encodeOutline(
  { imports, definitions, scope }: Outline,
  known: { hasNoSecrets: boolean },
): string {
  if (imports.length + definitions.length === 0 && !scope)
    return known.hasNoSecrets ? `\n\n\n${NO_SECRETS}` : "";
  const rows = definitions.map(({ name, kind, start_line, end_line, depth }) => [
    name,
    kind,
    start_line,
    end_line,
    depth,
  ]);
  const lines = [imports, rows, scope ?? {}].map((part) => JSON.stringify(part));
  return (known.hasNoSecrets ? [...lines, NO_SECRETS] : lines).join("\n");
}

const readLine = (encoded: string, line: number) => encoded.split("\n", line + 1)[line];

/** Whether redaction found nothing in the file, so that a query needn't search it again. */
export function hasNoSecrets(encoded: string): boolean {
  return readLine(encoded, 3) === NO_SECRETS;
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
