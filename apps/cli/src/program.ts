import { isGromitError, messageOf } from "@gromit/errors";
import { Command, CommanderError } from "commander";
import manifest from "../package.json" with { type: "json" };
import { addAgentCommands } from "./commands/agents.js";
import { addDoctorCommand } from "./commands/doctor.js";
import { addDoctrineCommands } from "./commands/doctrine.js";
import { addExtractorCommands } from "./commands/extractor.js";
import { addFactsCommands } from "./commands/facts.js";
import { addLookupCommands } from "./commands/lookup.js";
import { addPacketCommands } from "./commands/packets.js";
import { addProjectCommands } from "./commands/project.js";
import { addRulesCommand } from "./commands/rules.js";
import { finishWarnings, tell } from "./terminal/output.js";

const EXIT = { success: 0, failure: 1, usage: 2 };

/** Runs one command line, and resolves to its exit code. */
export async function run(args: readonly string[]): Promise<number> {
  const program = new Command("gromit")
    .description("Project memory for coding agents: the code, rules and proof that a task needs.")
    .version(manifest.version)
    .option("-C <dir>", "run as if started in this folder")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Add --help to see how it is used.")
    .addHelpText("after", '\nExample:\n  gromit brief "retries never stop" --budget 4000')
    .exitOverride();
  for (const add of [
    addPacketCommands,
    addLookupCommands,
    addRulesCommand,
    addProjectCommands,
    addDoctrineCommands,
    addFactsCommands,
    addExtractorCommands,
    addAgentCommands,
    addDoctorCommand,
  ])
    add(program);

  try {
    await program.parseAsync(args, { from: "user" });
    return EXIT.success;
  } catch (error) {
    // Commander has already printed its own.
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.usage;
    const remedy = isGromitError(error)
      ? error.remedy
      : "This was unexpected. Set GROMIT_DEBUG=1 to see where, and report it.";
    tell(`error: ${messageOf(error)}\n${remedy}`);
    if (process.env.GROMIT_DEBUG && error instanceof Error) tell(String(error.stack));
    return isGromitError(error, "INVALID_ARGUMENT") ? EXIT.usage : EXIT.failure;
  } finally {
    finishWarnings();
  }
}
