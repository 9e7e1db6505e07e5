import { matchAny } from "@gromit/text/internal";
import type { SkipGuard } from "../contract.js";

/** Whoever works on a project has its libraries. */
const NEEDS_LIBRARY = /\bimportorskip\(|\bfind_spec\(|\b(?:installed|library)\b/;
/** Commands are given for a POSIX shell. */
const SKIPS_ON_WINDOWS = matchAny([
  /\bskip[iI]f\(["']?(?:(?:IS_|is)?(?:WIN|WINDOWS|Windows)\b|os\.name == ["']nt["'])/,
  /(?:\bskip[iI]f\(["']?|^if \(?)(?:sys\.platform|process\.platform|runtime\.GOOS) ===? ["']win/,
  /^@DisabledOnOs\((?:OS\.)?WINDOWS\)/,
]);

/** Whether the tests under a guard run with no more set-up than any others need. */
export function usuallyLetsRun({ text }: SkipGuard): boolean {
  return NEEDS_LIBRARY.test(text) || SKIPS_ON_WINDOWS.test(text);
}
