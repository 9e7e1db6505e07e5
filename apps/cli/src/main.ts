import { hasErrno } from "@gromit/errors";
import { run } from "./program.js";
import { clearProgress } from "./terminal/progress.js";

// Every write is atomic and a dead owner's lock is taken over, so there is nothing to tidy.
process.on("SIGINT", () => {
  clearProgress();
  process.exit(130);
});

process.stdout.on("error", (error) => {
  // The reader has what it wanted, as with `| head`.
  if (hasErrno(error, "EPIPE")) process.exit(0);
  process.stderr.write(`error: The output can't be written: ${error.message}\n`);
  process.exit(1);
});
process.stderr.on("error", () => {});

// A command that prints its findings may have set a code of its own.
process.exitCode = (await run(process.argv.slice(2))) || process.exitCode;
