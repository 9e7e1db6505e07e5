import { matchAny } from "@gromit/text/internal";
import type { SkipGuard } from "../contract.js";

/** Whoever works on a project has its libraries. */
const NEEDS_LIBRARY = matchAny([
  /\bimportorskip\(|\bfind_spec\(/,
  /\bskip[iI]f\([a-z]\w{0,40} is None,/,
  /(?:\bskipUnless\(|\bskip[iI]f\(not )\w{1,40}, .{0,80}\b(?:installed|library)\b/,
]);
/** Commands are given for a POSIX shell. */
const SKIPS_ON_WINDOWS = matchAny([
  /\bskip[iI]f\(["']?(?:(?:IS_|is)?(?:WIN|WINDOWS|Windows)\b|os\.name == ["']nt["'])/,
  /(?:\bskip[iI]f\(["']?|^if \(?)(?:sys\.platform|process\.platform|runtime\.GOOS) ===? ["']win/,
  /\bskip[iI]f\(["']?(?:sys\.platform\.startswith\(|platform\.system\(\) == )["'][wW]in/,
  /^@DisabledOnOs\((?:OS\.)?WINDOWS\)/,
]);

/** Whether the tests under a guard run with no more set-up than any others need. */
export function usuallyLetsRun({ text }: SkipGuard): boolean {
  return NEEDS_LIBRARY.test(text) || SKIPS_ON_WINDOWS.test(text);
}
