#!/usr/bin/env node
import { catchSignals, newProgram, optimizeGrammarsLater, runProgram } from "@gromit/terminal";
import manifest from "../package.json" with { type: "json" };
import { addAcpCommand } from "./commands/acp.js";
import { addManagingCommands } from "./commands/manage.js";
import { addRunCommand } from "./commands/run.js";
import { EXAMPLES } from "./examples.js";

optimizeGrammarsLater();
const program = newProgram("gromit-agent", manifest.version).description(
  "A coding agent that starts each task already knowing the project.",
);
for (const add of [addRunCommand, addAcpCommand, addManagingCommands]) add(program);
// Its commands and servers run in process groups of their own, which Ctrl-C doesn't reach.
program.hook("preAction", catchSignals);

await runProgram(program, EXAMPLES);
