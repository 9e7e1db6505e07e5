import type { MeasuredFile } from "@gromit/fact/contract";
import { tally } from "@gromit/text/internal";

/** The language with the most lines. */
export function mainLanguage(files: readonly MeasuredFile[]): string {
  return linesByLanguage(files)[0]?.[0] ?? "Other";
}

export function linesByLanguage(files: readonly MeasuredFile[]): [string, number][] {
  return tally(
    files,
    ({ language }) => language,
    ({ lines }) => lines,
  );
}
