/** A shell's codes for a program that it can't run, and for one that it can't find. */
const SHELL_CODES = [126, 127];

/** What a launcher says when it lacks the script, the target or the runner. */
const LAUNCHER_MESSAGES: readonly RegExp[] = [
  /^npm (?:error|ERR!) (?:Missing script|could not determine executable to run|npx canceled due to missing)/m,
  /ERR_PNPM_(?:NO_SCRIPT|NO_IMPORTER_MANIFEST_FOUND)|\bCommand "[^"\n]{1,200}" not found/,
  /^Usage Error: Couldn't find a script named|^error: Script not found/m,
  /^g?make: \*\*\* (?:No rule to make target '[^'\n]{1,200}'\.|\[[^\]\n]{1,200}\] Error 127$)/m,
  /^error: (?:Justfile does not contain recipe|no such (?:sub)?command|Failed to spawn)/im,
  /^\S{0,200}python[\d.]{0,9}: (?:No module named|can't open file)/m,
  /^bundler: command not found|^Could not open input file/m,
];

/** A launcher gives up in a few lines. Longer output comes from tests, which may print anything. */
const MAX_OUTPUT_LENGTH = 2000;

/** Whether a command ended before it could check anything, because its program, script or runner isn't there. */
export function failedToStart({ code, output }: { code: number | null; output: string }): boolean {
  if (code === 0 || code === null || output.length > MAX_OUTPUT_LENGTH) return false;
  return SHELL_CODES.includes(code) || LAUNCHER_MESSAGES.some((message) => message.test(output));
}
