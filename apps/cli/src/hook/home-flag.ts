/** Through the environment, since the saved bytecode and the background job use that workspace too. */
export function applyHomeFlag(words: readonly string[]): void {
  if (words.includes("--home")) process.env.GROMIT_HOME = words[words.indexOf("--home") + 1];
}
