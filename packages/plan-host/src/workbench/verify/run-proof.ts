import { stripVTControlCharacters } from "node:util";
import { isGromitError } from "@gromit/errors";
import { dropTestProgress, failedToStart, namesNewFile, ranNoTests } from "@gromit/fact/internal";
import type { FileChange } from "@gromit/patch";
import type { ProofCommand } from "@gromit/plan";
import { cutText } from "@gromit/text/internal";
import type { Machine, ProofResult, Selection } from "../../contract.js";
import { withScratchCopy } from "../scratch-copy.js";
import { prepareCommand } from "./prepare-command.js";

/** All of the output is judged, since the one package that ran a test may be named in the middle. */
const MAX_JUDGED = 16 * 1024 * 1024;
const SHOWN = { start: 2000, end: 4000 };

interface Options extends Machine, Pick<Selection, "signal" | "onStep"> {
  readonly root: string;
  readonly timeoutMs: number;
}

/** Runs commands on a copy of the repository that has the changes. */
export async function runProof(
  changes: readonly FileChange[],
  commands: readonly ProofCommand[],
  options: Options,
): Promise<ProofResult[]> {
  const patched = await runOnCopy(changes, commands, options);
  const newFiles = changes.filter(({ before }) => before === undefined).map(({ path }) => path);
  const failed = patched.filter(({ outcome, run }) => outcome === "failed" && !namesNewFile(run, newFiles));
  // On a second copy, since the first may hold what was built from the patches.
  const unpatched = failed.length > 0 ? await runOnCopy([], failed, options) : [];
  return patched.map((withPatches) => {
    const { didNotStart, ...result } = withPatches;
    const before = unpatched[failed.indexOf(withPatches)];
    if (before?.outcome !== "failed") return result;
    // Only then is it the command's fault, and not that of a patch to its manifest.
    if (didNotStart && before.didNotStart)
      return {
        ...result,
        didNotStart,
        outcome: "unverified",
        reason: "It fails to start, without the patches too.",
      };
    return { ...result, outcome: "unverified", reason: "It fails without the patches too." };
  });
}

function runOnCopy(changes: readonly FileChange[], commands: readonly ProofCommand[], options: Options) {
  const { root, signal, onStep, trackTempFolder } = options;
  const changed = [...new Set(changes.flatMap(({ path, to = path }) => [path, to]))];
  async function runAll(copy: string): Promise<ProofResult[]> {
    const results: ProofResult[] = [];
    for (const { run, cwd } of commands) {
      onStep?.(`Running ${run}${changes.length > 0 ? "" : " without the patches"}`);
      results.push(await runCommand({ run, cwd }, { copy, changed }, options));
    }
    return results;
  }
  onStep?.("Copying the repository");
  return withScratchCopy(root, runAll, { changes, signal, trackTempFolder });
}

async function runCommand(
  command: ProofCommand,
  { copy, changed }: { copy: string; changed: readonly string[] },
  options: Options,
): Promise<ProofResult> {
  const { root, timeoutMs, signal, redact } = options;
  const { run, cwd, env, findDoubt } = await prepareCommand(
    command,
    { root, copy, changed, signal },
    options,
  );
  const { code, timedOut, output } = await options
    .run(run, { cwd, env, timeoutMs, maxOutput: MAX_JUDGED, signal })
    .catch((error) =>
      isGromitError(error, "COMMAND_FAILED")
        ? { code: null, timedOut: false, output: error.message }
        : Promise.reject(error),
    );

  const tidy = (text: string) => {
    const plain = stripVTControlCharacters(text).replaceAll(`${copy}/`, "");
    return redact?.(plain, "") ?? plain;
  };
  const shown = tidy(cutMiddle(dropTestProgress(output)));
  const result = { ...command, output: shown + (timedOut ? "\nIt ran out of time." : "") };
  // A runner may exit with 0 when it is told to stop.
  if (code !== 0 || timedOut)
    return { ...result, outcome: "failed", didNotStart: failedToStart({ code, output }) };
  const doubt = ranNoTests(output) ? "It ran no test." : await findDoubt();
  return doubt ? { ...result, outcome: "unverified", reason: tidy(doubt) } : { ...result, outcome: "passed" };
}

/** Keeps whole lines, since half of a secret wouldn't be recognised as one. */
function cutMiddle(text: string): string {
  if (text.length <= SHOWN.start + SHOWN.end) return text;
  const start = cutText(text, SHOWN.start);
  const end = text.slice(-SHOWN.end).replace(/^[^\n]*\n(?=.)/s, "");
  return `${start}\n[${text.length - start.length - end.length} characters left out]\n${end}`;
}
