/** Equal for the spellings of one command, such as `npm test` and `npm  run test`. */
export function normalizeRun(run: string): string {
  return run.replace(/\s+/g, " ").replace(/^(npm|pnpm|yarn|composer) run(?:-script)? /, "$1 ");
}
