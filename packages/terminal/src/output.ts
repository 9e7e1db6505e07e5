import type { Warning } from "@gromit/errors";
import { plural, printable, printableLine } from "@gromit/text/internal";
import { clearProgress } from "./progress.js";

const MAX_WARNINGS_PER_CODE = 10;
const warnings = new Map<string, number>();

/** Prints a result: as JSON if that was asked for, and otherwise as `describe` words it. */
export function print<T>(value: T, { json }: { json?: boolean }, describe: (value: T) => string): void {
  clearProgress();
  // What `printable` spells out is spelled as JSON would, so both forms can pass through it.
  const text = json ? JSON.stringify(value, null, 2) : describe(value).trimEnd();
  if (text !== "") process.stdout.write(`${printable(text)}\n`);
}

/** Says something that is not the result. */
export function tell(text: string): void {
  clearProgress();
  process.stderr.write(`${printable(text)}\n`);
}

export function warn({ code, message }: Warning): void {
  const count = (warnings.get(code) ?? 0) + 1;
  warnings.set(code, count);
  if (count <= MAX_WARNINGS_PER_CODE) tell(`warning: ${printableLine(message)}`);
}

export function finishWarnings(): void {
  const hidden = [...warnings.values()].reduce(
    (sum, count) => sum + Math.max(0, count - MAX_WARNINGS_PER_CODE),
    0,
  );
  if (hidden > 0)
    tell(`warning: and ${plural(hidden, "more warning")}; \`gromit project inspect --json\` lists them.`);
}

/** Rows with their columns lined up. */
export function table(rows: readonly (readonly string[])[]): string {
  const cells = rows.map((row) => row.map(printableLine));
  const measureColumn = (column: number) =>
    cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0);
  const widths = cells[0]?.map((_, column) => measureColumn(column)) ?? [];
  return cells
    .map((row) =>
      row
        .map((cell, at) => cell.padEnd(widths[at] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
