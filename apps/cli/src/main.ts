import { runProgram } from "@gromit/terminal";
import { handOver } from "./commands/siblings.js";
import { EXAMPLES } from "./examples.js";
import { createProgram } from "./program.js";

async function main(): Promise<void> {
  if (!(await handOver(process.argv.slice(2)))) await runProgram(createProgram(), EXAMPLES);
}

// This is bundled as CommonJS, which has no `await` at the top.
void main();
