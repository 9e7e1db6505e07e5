#!/usr/bin/env node
import { catchSignals, newProgram, optimizeGrammarsLater, runProgram } from "@gromit/terminal";
import manifest from "../package.json" with { type: "json" };
import { addObjectiveCommand } from "./commands/objective.js";
import { addPlainCommands } from "./commands/plain.js";
import { addServeCommands } from "./commands/serve.js";
import { addSetupCommand } from "./commands/setup.js";
import { EXAMPLES } from "./examples.js";

optimizeGrammarsLater();
const program = newProgram("gromit-plan", manifest.version)
  .description("Turns an objective into a tree of diffs that you can inspect, prove and apply.")
  .option("--provider <name>", "a provider or an agent, in place of the one from `setup`")
  .option("--model <name>", "one model for every step")
  .option("--no-model", "only browse, and ask no model")
  .option("--no-tools", "send an agent prompts that stand alone");
for (const add of [addObjectiveCommand, addPlainCommands, addServeCommands, addSetupCommand]) add(program);
// Its tests and agents run in process groups of their own, which Ctrl-C doesn't reach.
program.hook("preAction", catchSignals);

await runProgram(program, EXAMPLES);
