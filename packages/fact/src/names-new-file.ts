import { getFileName } from "@gromit/text/internal";

/** Such a command is bound to fail without those files, so running it without them shows nothing. */
export function namesNewFile(command: string, newFiles: readonly string[]): boolean {
  const words = command.split(/[\s'"/=,~|]/);
  // Java's and C#'s runners take a test's class.
  const isNamedAsClass = (name: string) => /^[A-Z]/.test(name) && words.includes(name.replace(/\.\w+$/, ""));
  return newFiles.map(getFileName).some((name) => words.includes(name) || isNamedAsClass(name));
}
