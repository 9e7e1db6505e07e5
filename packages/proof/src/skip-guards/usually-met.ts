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

/** As in `if *db == "" {`. */
const GO_FLAG = /^if !?\*(\w+)/;

/** Whether a command runs the tests under a guard, with no more set-up than any others need. */
export function usuallyLetsRun({ text }: SkipGuard, run = ""): boolean {
  const flag = GO_FLAG.exec(text)?.[1];
  if (flag) return run.split(/[ =]/).includes(`-${flag}`);
  return NEEDS_LIBRARY.test(text) || SKIPS_ON_WINDOWS.test(text);
}
