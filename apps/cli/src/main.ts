import { runProgram } from "@gromit/terminal";
import { handOver } from "./commands/siblings.js";
import { EXAMPLES } from "./examples.js";
import { createProgram } from "./program.js";
import { getAnsweredQuery } from "./wiring.js";

/** Runs the command line. Resolves to the kind of query that it was, if it was one. */
export async function main(): Promise<string | undefined> {
  const args = process.argv.slice(2);
  if (!(await handOver(args))) await runProgram(createProgram(args), EXAMPLES);
  return getAnsweredQuery();
}
