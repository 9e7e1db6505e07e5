import { runProgram } from "@gromit/terminal";
import { handOver } from "./commands/siblings.js";
import { EXAMPLES } from "./examples.js";
import { createProgram } from "./program.js";
import { getAnsweredCommand } from "./wiring.js";

/** Runs the command line. Resolves to the command's name, if a project's memory answered it. */
export async function main(): Promise<string | undefined> {
  if (!(await handOver(process.argv.slice(2)))) await runProgram(createProgram(), EXAMPLES);
  return getAnsweredCommand();
}
