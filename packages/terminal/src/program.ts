import { getErrorMessage, hasErrno, isGromitError } from "@gromit/errors/internal";
import { Command, CommanderError } from "commander";
import { addCompletionCommand, COMPLETE, listCompletions } from "./completion.js";
import { allowDashedText } from "./dashed-text.js";
import { addExamples, refuseMisplaced } from "./help.js";
import { finishWarnings, print, tell } from "./output.js";
import { startWatchdog, trackChildren } from "./signals/signals.js";

const EXIT = { success: 0, failure: 1, usage: 2 };
/** A thread costs more than a short command should pay. Without one, the system ends it on a signal. */
const WATCHDOG_DELAY_MS = 1000;

export function newProgram(name: string, version: string): Command {
  return new Command(name)
    .version(version)
    .option("-C <dir>", "run as if started in this folder")
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Add --help to see how it is used.")
    .exitOverride();
}

/** What happened, and on a second line, what to do next. */
export function describeError(error: unknown): string {
  const remedy = isGromitError(error)
    ? error.remedy
    : "This was unexpected. Set GROMIT_DEBUG=1 to see where, and report it.";
  return `${getErrorMessage(error)}\n${remedy}`;
}

/** Runs this process's command line, and sets its exit code. */
export async function runProgram(program: Command, examples: string): Promise<void> {
  addExamples(program, examples);
  addCompletionCommand(program);
  if (process.argv[2] === COMPLETE) {
    const found = listCompletions(program, process.argv.slice(3));
    process.exitCode = found.length > 0 ? EXIT.success : EXIT.failure;
    return print(found, {}, () => found.join("\n"));
  }

  trackChildren();
  setTimeout(startWatchdog, WATCHDOG_DELAY_MS).unref();
  process.stdout.on("error", (error) => {
    // The reader has what it wanted, as with `| head`.
    if (hasErrno(error, "EPIPE")) process.exit(EXIT.success);
    process.stderr.write(`error: The output can't be written: ${error.message}\n`);
    process.exit(EXIT.failure);
  });
  process.stderr.on("error", () => {});

  try {
    refuseMisplaced(program, process.argv.slice(2));
    await program.parseAsync(allowDashedText(program, process.argv.slice(2)), { from: "user" });
  } catch (error) {
    process.exitCode = report(error);
  } finally {
    finishWarnings();
  }
}

function report(error: unknown): number {
  // Commander has already printed its own.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.success : EXIT.usage;
  tell(`error: ${describeError(error)}`);
  if (process.env.GROMIT_DEBUG && error instanceof Error) tell(String(error.stack));
  return isGromitError(error, "INVALID_ARGUMENT") ? EXIT.usage : EXIT.failure;
}
