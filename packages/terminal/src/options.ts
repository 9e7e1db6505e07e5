import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";

export const jsonOption = () => new Option("--json", "print JSON");
export const projectOption = () =>
  new Option("--project <name>", "an attached project, in place of the one around this folder");
export const inOption = () => new Option("--in <dir>", "look for code only in this folder");

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number, in digits alone.");
  return Number(text);
}

/** For an option that may be given several times. */
export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** A path from the folder that the command runs in, which `-C` may have changed. */
export function fromStart(command: Command, path = "."): string {
  return resolve(command.optsWithGlobals().C ?? ".", path);
}
