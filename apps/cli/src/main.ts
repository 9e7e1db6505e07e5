import { runProgram } from "@gromit/terminal";
import { handOver } from "./commands/siblings.js";
import { EXAMPLES } from "./examples.js";
import { createProgram } from "./program.js";

if (!(await handOver(process.argv.slice(2)))) await runProgram(createProgram(), EXAMPLES);
